package org.bardiag.preprocess;

import org.jspecify.annotations.Nullable;

/**
 * Writes the user's tokens, mixed with generated code, as readable source. The user's line breaks
 * and spaces are kept, and lines are indented by the depth of the user's braces plus {@link
 * #indent}.
 */
public final class TokenWriter {
  private static final String INDENT = "    ";

  /** Deeper code is not indented further, which keeps the output's size linear. */
  private static final int MAX_INDENT = 24;

  /** Up to this many line breaks read better than a {@code #line}. */
  private static final int MAX_BLANK_LINES = 3;

  private final boolean lineDirectives;
  private final StringBuilder out = new StringBuilder();
  private int indent;
  private int braces;
  private int parentheses;
  private boolean lineStarted;

  /** The token that was written last, unless generated code came after it. */
  private @Nullable Token previous;

  /** Where the device's compiler believes the current line to be. */
  private @Nullable String file;

  private int line;

  /** With {@code lineDirectives}, a compiler sees each token at the user's own file and line. */
  public TokenWriter(boolean lineDirectives) {
    this.lineDirectives = lineDirectives;
  }

  /** A whole {@code #line} directive, with its line break. */
  public static String lineDirective(int line, String file) {
    return "#line " + line + " " + Characters.quote(file) + "\n";
  }

  public void token(Token token) {
    token(token, token.text());
  }

  /** Writes {@code replacement} in the place of {@code token}. */
  public void token(Token token, String replacement) {
    if (replacement.isEmpty()) {
      return;
    }
    boolean directive = token.kind() == Token.Kind.DIRECTIVE;
    if (directive) {
      newLine();
    }
    moveTo(token);
    if (replacement.equals("}")) {
      braces = Math.max(0, braces - 1);
    }
    if (!lineStarted) {
      startLine(!directive && continuesStatement(replacement));
    } else if (wantsSpace(token) || wouldJoin(replacement.charAt(0))) {
      out.append(' ');
    }
    append(replacement);
    trackBrackets(replacement);
    previous = token;
    if (directive || token.kind() == Token.Kind.OTHER) {
      endLineAfter(token);
    }
  }

  /** Writes generated code on the current line. */
  public void text(String code) {
    if (code.isEmpty()) {
      return;
    }
    if (!lineStarted) {
      startLine(false);
    } else if (previous != null && wouldJoin(code.charAt(0))) {
      out.append(' ');
    }
    append(code);
    previous = null;
  }

  /** Writes generated code on a line of its own; the empty string gives a blank line. */
  public void line(String code) {
    newLine();
    text(code);
    if (lineStarted || code.isEmpty()) {
      append("\n");
    }
    previous = null;
  }

  /** Ends the current line, if anything is on it. */
  public void newLine() {
    if (lineStarted) {
      while (last() == ' ') {
        out.setLength(out.length() - 1);
      }
      append("\n");
    }
  }

  public void indent() {
    indent++;
  }

  public void outdent() {
    indent--;
  }

  /** All that was written, ending in a line break. */
  @Override
  public String toString() {
    return lineStarted ? out + "\n" : out.toString();
  }

  private void moveTo(Token token) {
    if (lineDirectives) {
      synchronize(token);
    } else if (previous != null) {
      boolean sameFile = previous.file().equals(token.file());
      if (!sameFile || previous.line() != token.line()) {
        newLine();
        if (!sameFile || token.line() > previous.line() + 1) {
          append("\n");
        }
      }
    }
  }

  private void synchronize(Token token) {
    boolean sameFile = token.file().equals(file);
    long ahead = (long) token.line() - line;
    if (sameFile && ahead >= 0 && ahead <= MAX_BLANK_LINES) {
      while (line != token.line()) {
        append("\n");
      }
      return;
    }
    newLine();
    out.append(lineDirective(token.line(), token.file()));
    file = token.file();
    line = token.line();
  }

  /** A directive or an unmatched quote would swallow what follows it on the line. */
  private void endLineAfter(Token token) {
    if (token.is("\\")) {
      append("/**/");
    }
    newLine();
  }

  private boolean continuesStatement(String next) {
    if (parentheses > 0) {
      return true;
    }
    return braces > 0
        && previous != null
        && previous.kind() != Token.Kind.DIRECTIVE
        && !";{}:,".contains(previous.text())
        && !"{}".contains(next)
        && !next.equals("else");
  }

  private void trackBrackets(String written) {
    switch (written) {
      case "(" -> parentheses++;
      case ")" -> parentheses = Math.max(0, parentheses - 1);
      case ";", "}" -> parentheses = 0;
      case "{" -> {
        braces++;
        parentheses = 0;
      }
      default -> {}
    }
  }

  private void startLine(boolean continuation) {
    int depth = indent + braces + (continuation ? 1 : 0);
    out.append(INDENT.repeat(Math.max(0, Math.min(depth, MAX_INDENT))));
  }

  private boolean wantsSpace(Token token) {
    return token.spaceBefore() && last() != ' ' && (previous != null || last() != '(');
  }

  private boolean wouldJoin(char next) {
    char last = last();
    if (previous != null && previous.kind() == Token.Kind.NUMBER) {
      boolean exponent = "eEpP".indexOf(last) >= 0 && (next == '+' || next == '-');
      return exponent || next == '.' || Characters.isWord(next);
    }
    if (Characters.isWord(last)) {
      return Characters.isWord(next) || next == '"' || next == '\'';
    }
    return Characters.joins(last, next);
  }

  private char last() {
    return out.length() == 0 ? '\n' : out.charAt(out.length() - 1);
  }

  private void append(String text) {
    out.append(text);
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      line++;
    }
    lineStarted = !text.endsWith("\n");
  }
}
