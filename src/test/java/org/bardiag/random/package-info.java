/**
 * Seeded random kernels, and what the barrier rule says about them.
 *
 * <p>Every construct is built as {@link org.bardiag.random.Code}: OpenCL C text beside instructions
 * for a small stack machine. The generators choose constructs; the interpreter runs each work-item
 * to its next barrier and compares where the items stand. It shares nothing with the product.
 * Candidates with undefined behaviour other than divergence are thrown away.
 */
package org.bardiag.random;
