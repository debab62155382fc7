package org.bardiag.flow;

import java.util.List;
import org.bardiag.preprocess.Token;
import org.bardiag.syntax.Span;

/** Finds the pragmas between statements, which the syntax tree does not hold. */
final class Directives {
  private final List<Token> tokens;

  Directives(List<Token> tokens) {
    this.tokens = tokens;
  }

  /** The pragmas about a whole block, such as {@code FP_CONTRACT}, that open it. */
  Span opening(Span block) {
    int end = block.start() + 1;
    while (end < block.end() && isDirective(end) && !isLoopHint(end)) {
      end++;
    }
    return new Span(block.start() + 1, end);
  }

  /** The pragmas just before a token, other than those that open a block. */
  Span before(int token) {
    int start = token;
    while (isDirective(start - 1)) {
      start--;
    }
    if (tokens.get(start - 1).text().equals("{")) {
      start = opening(new Span(start - 1, token)).end();
    }
    return new Span(start, token);
  }

  private boolean isDirective(int token) {
    return tokens.get(token).kind() == Token.Kind.DIRECTIVE;
  }

  private boolean isLoopHint(int token) {
    String text = tokens.get(token).text();
    return text.contains("unroll") || text.contains("loop") || text.contains("ivdep");
  }
}
