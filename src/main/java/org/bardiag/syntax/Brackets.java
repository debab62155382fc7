package org.bardiag.syntax;

import java.util.List;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;

/** Pairs each bracket of a file with its partner. */
final class Brackets {
  private final List<Token> tokens;
  private final int[] partners;

  Brackets(List<Token> tokens) {
    this.tokens = tokens;
    partners = new int[tokens.size()];
    int[] open = new int[Limits.MAX_BRACKETS];
    int depth = 0;
    for (int i = 0; i < partners.length; i++) {
      partners[i] = i;
      int shape = shape(i);
      if (shape > 0) {
        if (depth == open.length) {
          throw Limits.tooDeep(tokens.get(i));
        }
        open[depth++] = i;
      } else if (shape < 0) {
        if (depth == 0 || shape(open[depth - 1]) != -shape) {
          throw unpaired(i);
        }
        partners[i] = open[--depth];
        partners[partners[i]] = i;
      }
    }
    if (depth > 0) {
      throw unpaired(open[depth - 1]);
    }
  }

  /** Positive for an opening bracket, the same but negative for its closing one, else 0. */
  private int shape(int index) {
    Token token = tokens.get(index);
    if (token.kind() != Token.Kind.PUNCTUATOR) {
      return 0;
    }
    return switch (token.text()) {
      case "{", "<%" -> 1;
      case "}", "%>" -> -1;
      case "(" -> 2;
      case ")" -> -2;
      case "[", "<:" -> 3;
      case "]", ":>" -> -3;
      default -> 0;
    };
  }

  private InconclusiveException unpaired(int index) {
    Token token = tokens.get(index);
    return new InconclusiveException(token.position(), "'" + token.text() + "' has no partner");
  }

  boolean isBrace(int index) {
    return shape(index) == 1;
  }

  /** The index of the matching bracket; any other token is its own partner. */
  int partner(int index) {
    return partners[index];
  }
}
