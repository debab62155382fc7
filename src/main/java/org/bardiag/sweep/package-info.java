/**
 * Launches near a given one that expose latent divergence. The kernel's source is walked once for
 * each candidate with an interval for every number. The walk shows which integer arguments bound
 * work-item ids, and so are worth lowering, and how far each subscript reaches. A candidate is run
 * only if no subscript reaches beyond both its array and what it reached in the given launch.
 */
@NullMarked
package org.bardiag.sweep;

import org.jspecify.annotations.NullMarked;
