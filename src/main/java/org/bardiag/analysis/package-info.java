/**
 * Gives the syntax tree its meaning: which declaration a name refers to, what type an expression
 * has, which function a call reaches, and which calls lead to a barrier.
 *
 * <p>A scan of the tokens first rules out the functions that cannot reach a barrier. The bodies of
 * the others are parsed and resolved on demand. Types are worked out only as far as we can be sure;
 * the rest are unknown, and every user of a type has a safe answer for that.
 */
@NullMarked
package org.bardiag.analysis;

import org.jspecify.annotations.NullMarked;
