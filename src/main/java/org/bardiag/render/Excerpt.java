package org.bardiag.render;

import org.bardiag.render.Style.Tone;
import org.bardiag.source.Position;

/** A quoted source line with carets under a part of it. A long line is cut around that part. */
final class Excerpt {
  private static final int TAB_STOP = 4;
  private static final int MAX_CHARACTERS = 120;
  private static final int CONTEXT = 40;
  private static final int MARGIN = 5;
  private static final String CUT = "...";

  private Excerpt() {}

  /** Two lines, or nothing where the line's text is unknown. */
  static String of(Position position, int length, String label, Tone tone, Style style) {
    String line = position.lineText().stripTrailing();
    if (line.isEmpty()) {
      return "";
    }
    int start = boundary(line, position.column() - 1);
    boolean cut = line.length() > MAX_CHARACTERS;
    int from = cut ? boundary(line, start - CONTEXT) : 0;
    int to = boundary(line, from + MAX_CHARACTERS);
    int end = boundary(line, start + Math.min(Math.max(length, 1), to - start));

    StringBuilder shown = new StringBuilder(from > 0 ? CUT : "");
    int indent = append(shown, line.substring(from, start), shown.length());
    int marked = append(shown, line.substring(start, end), indent);
    append(shown, line.substring(end, to), marked);
    shown.append(to < line.length() ? CUT : "");

    String number = Integer.toString(position.line());
    int margin = Math.max(MARGIN, number.length());
    String carets = "^".repeat(Math.max(1, marked - indent)) + (label.isEmpty() ? "" : " " + label);
    return style.paint(Tone.MARGIN, " ".repeat(margin - number.length()) + number + " | ")
        + shown
        + "\n"
        + style.paint(Tone.MARGIN, " ".repeat(margin) + " | ")
        + " ".repeat(indent)
        + style.paint(tone, carets)
        + "\n";
  }

  /** Appends source that starts at a screen column, and returns the column after it. */
  private static int append(StringBuilder shown, String source, int startColumn) {
    int column = startColumn;
    for (int i = 0; i < source.length(); i = source.offsetByCodePoints(i, 1)) {
      int c = source.codePointAt(i);
      String drawn =
          c == '\t'
              ? " ".repeat(TAB_STOP - column % TAB_STOP)
              : Printable.line(Character.toString(c));
      shown.append(drawn);
      column += Printable.width(drawn);
    }
    return column;
  }

  /** The nearest index that lies in the line and does not split a surrogate pair. */
  private static int boundary(String line, int index) {
    int inside = Math.max(0, Math.min(index, line.length()));
    boolean splits = inside < line.length() && Character.isLowSurrogate(line.charAt(inside));
    return splits ? inside + 1 : inside;
  }
}
