/** Measures what checking costs, beside the uninstrumented kernel and Oclgrind. */
package org.bardiag.benchmark;
