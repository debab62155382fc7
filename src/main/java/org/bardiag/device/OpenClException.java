package org.bardiag.device;

import org.bardiag.source.InconclusiveException;

/** The driver refused a call. The worker is still usable. */
public final class OpenClException extends InconclusiveException {
  private static final long serialVersionUID = 1;

  private final String error;
  private final String argument;

  public OpenClException(String error, String problem) {
    this(error, problem, "");
  }

  OpenClException(String error, String problem, String argument) {
    super(problem);
    this.error = error;
    this.argument = argument;
  }

  /** The name of the argument that was refused; empty for other calls. */
  public String argument() {
    return argument;
  }

  /** The error's name, such as {@code CL_OUT_OF_RESOURCES}; empty if the failure has none. */
  public String error() {
    return error;
  }
}
