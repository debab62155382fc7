package org.bardiag.device;

import org.bardiag.source.InconclusiveException;

/** The worker is gone, and with it all its programs and buffers. */
public final class WorkerLostException extends InconclusiveException {
  private static final long serialVersionUID = 1;

  private final boolean timedOut;

  WorkerLostException(String problem, boolean timedOut) {
    super(problem);
    this.timedOut = timedOut;
  }

  /** This failure with a line of advice. */
  public WorkerLostException withAdvice(String advice) {
    return new WorkerLostException(problem() + "\n" + advice, timedOut);
  }

  /** Whether we ended it for taking too long. */
  public boolean timedOut() {
    return timedOut;
  }
}
