package org.bardiag.sweep;

import org.bardiag.spec.LaunchSpec;

/**
 * A launch that differs from a given one.
 *
 * @param change how, such as {@code n=99}
 * @param listed whether the spec asked for it, so that it is an error if it cannot run
 */
record Variant(String change, LaunchSpec spec, boolean listed) {}
