/**
 * Shrinks a failing kernel. Each pass lists edits to the syntax tree's token spans, and delta
 * debugging tries them in halving groups, coarse passes first. A device build costs far more than
 * anything else, so every candidate is first rid of the code that its edit left dead, and is
 * dropped if our own front end finds a flaw in it that the best kernel so far does not have.
 */
@NullMarked
package org.bardiag.reduce;

import org.jspecify.annotations.NullMarked;
