package org.bardiag.source;

import org.jspecify.annotations.Nullable;

/** The input may be right, but could not be checked: a crash, a time-out, a limit of ours. */
public class InconclusiveException extends LocatedException {
  private static final long serialVersionUID = 1;

  public InconclusiveException(String problem) {
    super(null, problem);
  }

  public InconclusiveException(@Nullable Position position, String problem) {
    super(position, problem);
  }
}
