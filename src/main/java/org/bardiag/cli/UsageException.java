package org.bardiag.cli;

import org.bardiag.source.InputException;

/** A wrong command line. Its message is followed by a pointer to the help. */
final class UsageException extends InputException {
  private static final long serialVersionUID = 1;

  UsageException(String problem) {
    super(problem);
  }
}
