package org.bardiag.reduce;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.preprocess.Token;
import org.bardiag.source.Place;
import org.jspecify.annotations.Nullable;

/** Formatted source, and the token at each of its positions. */
final class Listing {
  private static final String INDENT = "    ";
  private static final int WIDTH = 100;
  private static final int MAX_INDENT = 16;
  private static final Set<String> BREAK_AFTER = Set.of(",", "&&", "||", "+", "|", "^", "?");

  private final StringBuilder text = new StringBuilder();
  private final Map<List<Integer>, Token> tokenAt = new HashMap<>();
  private int line = 1;
  private int lineStart;

  Listing(Code code) {
    Layout layout = new Layout(code);
    int indent = 0;
    boolean afterDirective = false;
    for (int i = 0; i < code.tokens().size(); i++) {
      Token token = code.tokens().get(i);
      boolean directive = token.kind() == Token.Kind.DIRECTIVE || token.kind() == Token.Kind.OTHER;
      Integer start = layout.indentAt(i);
      indent = start == null ? indent : start;
      if (i > 0 && (start != null || directive || afterDirective)) {
        if (layout.followsBlankLine(i)) {
          newLine(0);
        }
        newLine(directive ? 0 : indent);
      } else if (i > 0 && layout.hasSpaceBefore(i)) {
        if (BREAK_AFTER.contains(code.text(i - 1)) && text.length() - lineStart > WIDTH - 10) {
          newLine(indent + 2);
        } else {
          text.append(' ');
        }
      }
      tokenAt.put(List.of(line, text.length() - lineStart + 1), token);
      text.append(token.text());
      afterDirective = directive;
    }
    text.append('\n');
  }

  private void newLine(int indent) {
    text.append('\n');
    line++;
    lineStart = text.length();
    text.append(INDENT.repeat(Math.min(indent, MAX_INDENT)));
  }

  String text() {
    return text.toString();
  }

  int lines() {
    return line;
  }

  /** The token that a report of this text points to. */
  @Nullable Token tokenAt(Place place) {
    return tokenAt.get(List.of(place.position().line(), place.position().column()));
  }
}
