/**
 * Turns an instrumented launch's log into counts and findings.
 *
 * <p>The log is read in pieces, so memory does not grow with the number of groups. Divergent groups
 * are merged by their kind of fault and the chains at which their items wait. Single items are
 * recorded for as many groups as fit in a fixed space; in the rare case that a finding's first
 * group lost its record to a lower one, the launch is repeated for it.
 */
@NullMarked
package org.bardiag.diagnose;

import org.jspecify.annotations.NullMarked;
