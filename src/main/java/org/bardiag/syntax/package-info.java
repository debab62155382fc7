/**
 * Parses preprocessed tokens into a syntax tree.
 *
 * <p>The file is first cut into its top-level pieces by counting brackets. Each piece is parsed on
 * its own, and a function's body only when someone asks for it. So a large header costs little, and
 * a construct that we cannot parse affects only the kernels that reach it.
 *
 * <p>Nodes hold no text beyond names. Each has a span of tokens, and its children's spans lie
 * inside it in order, so a node is printed by copying its tokens. Nodes are compared by identity.
 */
@NullMarked
package org.bardiag.syntax;

import org.jspecify.annotations.NullMarked;
