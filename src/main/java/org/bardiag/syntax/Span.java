package org.bardiag.syntax;

import org.jspecify.annotations.Nullable;

/** The tokens from index {@code start} up to, but not including, {@code end}. */
public record Span(int start, int end) {
  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }

  /** The span from this one's start to the end of {@code last}. */
  public Span through(Span last) {
    return new Span(start, last.end);
  }

  // Linking the generated methods would slow every start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Span span && start == span.start && end == span.end;
  }

  @Override
  public int hashCode() {
    return start * 31 + end;
  }
}
