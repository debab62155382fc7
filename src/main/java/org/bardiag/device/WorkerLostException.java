package org.bardiag.device;

import org.bardiag.source.InconclusiveException;

/** The worker is gone, and with it all its programs and buffers. */
public final class WorkerLostException extends InconclusiveException {
  /** How the worker ended. */
  public enum Ending {
    TIME_OUT,
    ABORT,
    INVALID_ACCESS,
    OTHER
  }

  private static final long serialVersionUID = 1;

  private final Ending ending;

  WorkerLostException(String problem, Ending ending) {
    super(problem);
    this.ending = ending;
  }

  /** This failure with a line of advice. */
  public WorkerLostException withAdvice(String advice) {
    return new WorkerLostException(problem() + "\n" + advice, ending);
  }

  public Ending ending() {
    return ending;
  }

  /** Whether we ended it for taking too long. */
  public boolean timedOut() {
    return ending == Ending.TIME_OUT;
  }
}
