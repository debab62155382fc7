package org.bardiag.device;

import org.bardiag.source.InconclusiveException;

/** The driver refused a call. The worker is still usable. */
public final class OpenClException extends InconclusiveException {
  private static final long serialVersionUID = 1;

  private final String error;

  public OpenClException(String error, String problem) {
    super(problem);
    this.error = error;
  }

  /** The error's name, such as {@code CL_OUT_OF_RESOURCES}; empty if the failure has none. */
  public String error() {
    return error;
  }
}
