package org.bardiag.syntax;

import org.bardiag.preprocess.Token;
import org.bardiag.source.LimitException;

/** How deeply source may nest. The stages recurse over the tree, on a stack sized for this. */
final class Limits {
  /** Four times what Clang accepts. */
  static final int MAX_BRACKETS = 1024;

  /** Operators in one chain such as {@code a + b + c}, which is a tree as deep as it is long. */
  static final int MAX_CHAIN = 20_000;

  private Limits() {}

  static LimitException tooDeep(Token token) {
    return new LimitException(
        token.position(),
        "the code is nested too deeply; the limits are "
            + MAX_BRACKETS
            + " brackets and "
            + MAX_CHAIN
            + " operators or nested statements");
  }
}
