/**
 * Many launches: finding the specs below some folders, and checking them against their expectations
 * on a few warm workers. Whatever goes wrong with one spec costs one result.
 */
@NullMarked
package org.bardiag.suite;

import org.jspecify.annotations.NullMarked;
