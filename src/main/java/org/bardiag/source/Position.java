package org.bardiag.source;

/**
 * A point in a user's file. Lines and columns start at 1.
 *
 * @param file the path as the user, the include search or {@code #line} gave it
 * @param lineText the whole line, so that a report can quote it after the file is gone
 */
public record Position(String file, int line, int column, String lineText) {
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
