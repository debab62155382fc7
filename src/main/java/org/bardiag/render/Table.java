package org.bardiag.render;

import java.util.ArrayList;
import java.util.List;

/** Columns of printable text, two spaces apart. Only a last, left-aligned column may be painted. */
public final class Table {
  private final String alignment;
  private final List<String[]> rows = new ArrayList<>();

  /** A table with one letter for each column: {@code l} aligns it left, and {@code r} right. */
  public Table(String alignment) {
    this.alignment = alignment;
  }

  /** Adds a row, with one cell for each column. */
  public void add(String... cells) {
    rows.add(cells);
  }

  /** The rows, each after {@code indent}. */
  public String render(String indent) {
    int[] widths = new int[alignment.length()];
    for (String[] row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], Printable.width(row[column]));
      }
    }
    StringBuilder text = new StringBuilder();
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - Printable.width(row[column]));
        boolean right = alignment.charAt(column) == 'r';
        line.append(right ? padding + row[column] : row[column] + padding).append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
