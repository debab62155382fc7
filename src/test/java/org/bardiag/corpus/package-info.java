/**
 * Instruments and builds the kernels that Debian packages ship, as their hosts would build them.
 */
package org.bardiag.corpus;
