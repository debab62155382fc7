package org.bardiag.syntax;

/** The tokens from index {@code start} up to, but not including, {@code end}. */
public record Span(int start, int end) {
  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }

  /** The span from this one's start to the end of {@code last}. */
  public Span through(Span last) {
    return new Span(start, last.end);
  }
}
