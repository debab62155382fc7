package org.bardiag.preprocess;

/** The character classes and string quoting of C source. */
final class Characters {
  private Characters() {}

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Whether {@code c} can be part of an identifier. */
  static boolean isWord(char c) {
    if (c < 0x80) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '$';
    }
    return !isBlank(c) && (Character.isLetterOrDigit(c) || Character.isSurrogate(c));
  }

  /** White space within a line. Clang also takes Unicode's spaces, which pasted code often has. */
  static boolean isBlank(char c) {
    return c == ' '
        || c == '\t'
        || c == '\f'
        || c == 0x0B
        || (c > 0x7F && Character.isSpaceChar(c));
  }

  /**
   * Whether the two characters, side by side, would lie within one punctuator or start a comment.
   */
  static boolean joins(char first, char second) {
    String followers =
        switch (first) {
          case '+' -> "+=";
          case '-' -> "-=>";
          case '<' -> "<=:%";
          case '>' -> ">=";
          case '&' -> "&=";
          case '|' -> "|=";
          case '/' -> "/*=";
          case '%' -> "=>:";
          case '*', '^', '=', '!' -> "=";
          case ':' -> ">";
          case '.' -> ".0123456789";
          case '#' -> "#";
          case '?' -> "?";
          default -> "";
        };
    return followers.indexOf(second) >= 0;
  }

  /** {@code text} as a string literal. */
  static String quote(String text) {
    return '"' + escape(text).replace("\n", "\\n").replace("\r", "\\r").replace("??", "?\\?") + '"';
  }

  static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"");
  }

  /** The contents of a string literal with only its quotes and backslashes unescaped. */
  static String unquote(String literal) {
    StringBuilder text = new StringBuilder();
    int end = literal.length() - 1;
    int at = literal.indexOf('"') + 1;
    while (at < end) {
      char c = literal.charAt(at++);
      boolean escape = c == '\\' && (literal.charAt(at) == '\\' || literal.charAt(at) == '"');
      text.append(escape ? literal.charAt(at++) : c);
    }
    return text.toString();
  }
}
