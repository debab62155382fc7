package org.bardiag.preprocess;

import org.bardiag.source.LimitException;

/** The limits on one run of the preprocessor, which bound its time and memory. */
final class Budget {
  static final int MAX_INCLUDE_DEPTH = 200;
  static final int MAX_INCLUDES = 100_000;
  static final int MAX_CONDITIONAL_DEPTH = 1000;
  static final int MAX_EXPRESSION_DEPTH = 256;
  static final int MAX_ARGUMENT_DEPTH = 256;
  static final int MAX_TOKENS = 10_000_000;
  static final int MAX_CHARACTERS = 128 << 20;

  private long tokens;
  private long characters;
  private int includes;

  /** Counts tokens that were read from a file or copied by a macro. */
  void spendTokens(int count, Token at) {
    tokens += count;
    check(tokens, MAX_TOKENS, "tokens read and made by macros", at);
  }

  /** Counts characters that were included, pasted, stringified or written. */
  void spendCharacters(int count, Token at) {
    characters += count;
    check(characters, MAX_CHARACTERS, "characters included and made by macros", at);
  }

  void spendInclude(Token at) {
    check(++includes, MAX_INCLUDES, "includes", at);
  }

  static void check(long amount, int limit, String what, Token at) {
    if (amount > limit) {
      throw new LimitException(at.position(), "this passes the limit of " + limit + " " + what);
    }
  }
}
