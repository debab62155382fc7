package org.bardiag.source;

import org.jspecify.annotations.Nullable;

/** Source that is refused for its size, or as no text file. No driver gets to try it either. */
public final class LimitException extends InputException {
  private static final long serialVersionUID = 1;

  public LimitException(@Nullable Position position, String problem) {
    super(position, problem);
  }
}
