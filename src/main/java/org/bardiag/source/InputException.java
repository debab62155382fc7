package org.bardiag.source;

import org.jspecify.annotations.Nullable;

/** The user's input is wrong: a command line, a spec, or a kernel that does not build. */
public class InputException extends LocatedException {
  private static final long serialVersionUID = 1;

  public InputException(String problem) {
    super(null, problem);
  }

  public InputException(@Nullable Position position, String problem) {
    super(position, problem);
  }
}
