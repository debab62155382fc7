package org.bardiag.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.preprocess.Token;
import org.bardiag.preprocess.TokenWriter;
import org.bardiag.syntax.Span;

/** The instrumented source as it is written: the user's tokens, and code with {@code @} in it. */
final class Output {
  /** The prefix as the runtime's files spell it. */
  static final String USUAL_PREFIX = "bardiag";

  /** The tokens that are left out wherever they are copied. */
  final Set<Integer> dropped = new HashSet<>();

  boolean replacesEvents;

  private final List<Token> tokens;
  private final TokenWriter writer;
  private final String prefix;

  Output(List<Token> tokens, boolean lineDirectives) {
    this.tokens = tokens;
    writer = new TokenWriter(lineDirectives);
    prefix = unusedPrefix(tokens);
  }

  private static String unusedPrefix(List<Token> tokens) {
    List<String> similar =
        tokens.stream()
            .map(Token::text)
            .filter(text -> text.startsWith(USUAL_PREFIX))
            .distinct()
            .toList();
    for (int attempt = 0; ; attempt++) {
      String prefix = attempt == 0 ? USUAL_PREFIX : USUAL_PREFIX + attempt;
      if (similar.stream()
          .noneMatch(name -> name.equals(prefix) || name.startsWith(prefix + "_"))) {
        return prefix;
      }
    }
  }

  String expand(String code) {
    return code.replace("@", prefix);
  }

  void copy(Span span) {
    copy(span.start(), span.end());
  }

  void copy(int start, int end) {
    for (int index = start; index < end; index++) {
      Token token = tokens.get(index);
      if (replacesEvents && token.text().equals("event_t")) {
        replace(index, "@_event");
      } else if (dropped.isEmpty() || !dropped.contains(index)) {
        writer.token(token);
      }
    }
  }

  /** Runs {@code writing} with some more tokens left out. */
  void without(Set<Integer> indexes, Runnable writing) {
    Set<Integer> added = new HashSet<>();
    for (int index : indexes) {
      if (dropped.add(index)) {
        added.add(index);
      }
    }
    writing.run();
    dropped.removeAll(added);
  }

  void replace(int token, String code) {
    writer.token(tokens.get(token), expand(code));
  }

  void text(String code) {
    writer.text(expand(code));
  }

  void line(String code) {
    writer.line(expand(code));
  }

  void newLine() {
    writer.newLine();
  }

  /** Ends the current line with {@code code}. */
  void endLine(String code) {
    text(code);
    newLine();
  }

  /** Writes a line that ends in an opening brace, and indents what follows. */
  void open(String code) {
    line(code);
    writer.indent();
  }

  void close(String code) {
    newLine();
    writer.outdent();
    line(code);
  }

  @Override
  public String toString() {
    return writer.toString();
  }
}
