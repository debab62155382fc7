package org.bardiag.source;

import org.jspecify.annotations.Nullable;

/** A failure that is shown to the user as a message, with its place where it has one. */
public abstract class LocatedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Position position;
  private final String problem;

  LocatedException(@Nullable Position position, String problem) {
    super(position == null ? problem : position + ": " + problem);
    this.position = position;
    this.problem = problem;
  }

  public @Nullable Position position() {
    return position;
  }

  /** The message without the position. */
  public String problem() {
    return problem;
  }
}
