package org.bardiag.preprocess;

import org.bardiag.preprocess.Token.Kind;

/** A cursor over spliced characters that knows where tokens and comments end. */
final class Scanner {
  private final char[] chars;
  int at;

  Scanner(char[] chars) {
    this.chars = chars;
  }

  boolean atEnd() {
    return at >= chars.length;
  }

  /** The character {@code ahead} of the cursor; the text ends in endless line breaks. */
  char peek(int ahead) {
    return at + ahead < chars.length ? chars[at + ahead] : '\n';
  }

  /** Skips blanks and comments within a line. False if it stops at a comment that never ends. */
  boolean skipSpace() {
    while (true) {
      char c = peek(0);
      if (Characters.isBlank(c)) {
        at++;
      } else if (c == '/' && peek(1) == '/') {
        skipTo('\n');
      } else if (c == '/' && peek(1) == '*') {
        int end = at + 3;
        while (end < chars.length && (chars[end] != '/' || chars[end - 1] != '*')) {
          end++;
        }
        if (end >= chars.length) {
          return false;
        }
        at = end + 1;
      } else {
        return true;
      }
    }
  }

  /** Moves to the next {@code wanted} on this line, or else to the line's end. */
  boolean skipTo(char wanted) {
    while (peek(0) != wanted && peek(0) != '\n') {
      at++;
    }
    return peek(0) == wanted;
  }

  /** Moves past the token that starts at the cursor. */
  Kind skipToken() {
    char c = peek(0);
    if (Characters.isDigit(c) || (c == '.' && Characters.isDigit(peek(1)))) {
      skipNumber();
      return Kind.NUMBER;
    }
    if (c == 'L' && (peek(1) == '"' || peek(1) == '\'')) {
      at++;
      return skipLiteral();
    }
    if (Characters.isWord(c)) {
      while (Characters.isWord(peek(0))) {
        at++;
      }
      return Kind.IDENTIFIER;
    }
    if (c == '"' || c == '\'') {
      return skipLiteral();
    }
    boolean punctuator = "()[]{},;.+-*/%&|^~!<>=?:#".indexOf(c) >= 0;
    at += punctuator ? punctuatorLength(c) : 1;
    return punctuator ? Kind.PUNCTUATOR : Kind.OTHER;
  }

  /** The text from {@code start} to the cursor; a digraph gives what it stands for. */
  String textFrom(int start) {
    String text = new String(chars, start, at - start);
    return switch (text) {
      case "<:" -> "[";
      case ":>" -> "]";
      case "<%" -> "{";
      case "%>" -> "}";
      case "%:" -> "#";
      case "%:%:" -> "##";
      default -> text;
    };
  }

  private void skipNumber() {
    while (Characters.isWord(peek(0)) || peek(0) == '.') {
      boolean signed = (peek(1) == '+' || peek(1) == '-') && "eEpP".indexOf(peek(0)) >= 0;
      at += signed ? 2 : 1;
    }
  }

  private Kind skipLiteral() {
    char quote = chars[at++];
    while (peek(0) != quote) {
      if (peek(0) == '\n') {
        return Kind.OTHER;
      }
      at += peek(0) == '\\' && peek(1) != '\n' ? 2 : 1;
    }
    at++;
    return quote == '"' ? Kind.STRING : Kind.CHARACTER;
  }

  private int punctuatorLength(char first) {
    char second = peek(1);
    if (first == '.') {
      return second == '.' && peek(2) == '.' ? 3 : 1;
    }
    if (first == '?' || !Characters.joins(first, second) || (first == '/' && second != '=')) {
      return 1;
    }
    if (first == '%' && second == ':' && peek(2) == '%' && peek(3) == ':') {
      return 4;
    }
    return first == second && (first == '<' || first == '>') && peek(2) == '=' ? 3 : 2;
  }
}
