/**
 * Proves votes unnecessary, and finds the shared values that decide who reaches a barrier.
 *
 * <p>This is an abstract interpretation of the lockstep form. The items at any point fall into
 * cohorts: those that are on, and those that wait for each target. A cohort knows which values its
 * items agree on, and which tests are open, meaning that they may have sent some of the group into
 * another cohort. A site or a loop needs a vote only where the cohort that is on has an open test.
 *
 * <p>When two cohorts merge, a variable in which they differ takes on the tests that are open in
 * both. Past a site no test is open, since otherwise the group has diverged. Functions are analysed
 * for each combination of uniform arguments, and a vote that one of them needs is kept for all.
 *
 * <p>The analysis only drops votes. It never changes the shape of the code.
 */
@NullMarked
package org.bardiag.uniformity;

import org.jspecify.annotations.NullMarked;
