package org.bardiag.tools;

import java.util.Arrays;
import java.util.stream.Collectors;

/** A table to paste into the docs. */
public final class MarkdownTable {
  private final StringBuilder text = new StringBuilder();

  public MarkdownTable(Object... headings) {
    add(headings);
    text.append("|---".repeat(headings.length)).append("|\n");
  }

  public void add(Object... cells) {
    text.append(
        Arrays.stream(cells)
            .map(cell -> cell.toString().replace("|", "\\|"))
            .collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
