package org.bardiag.source;

import java.util.List;

/**
 * A piece of kernel source as a report shows it.
 *
 * @param position its start; for code that comes from a macro, the outermost macro use
 * @param length how many characters of that line to mark
 * @param macros the expansions that produced it, outermost first
 */
public record Place(Position position, int length, List<Expansion> macros) {
  /** One step of a macro chain: the point in {@code macro}'s definition that leads to the code. */
  public record Expansion(String macro, Position position) {}
}
