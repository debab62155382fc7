/** Holds the product, on any device, to {@code testkernels/} and to the random kernels. */
package org.bardiag.conformance;
