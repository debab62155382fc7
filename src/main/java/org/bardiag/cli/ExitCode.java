package org.bardiag.cli;

import org.bardiag.report.Verdict;

/** The program's exit codes. */
final class ExitCode {
  static final int OK = 0;
  static final int DIVERGENT = 1;
  static final int BAD_INPUT = 2;
  static final int INCONCLUSIVE = 3;

  private ExitCode() {}

  static int of(Verdict verdict) {
    return switch (verdict) {
      case CLEAN -> OK;
      case DIVERGENT -> DIVERGENT;
      case INCONCLUSIVE -> INCONCLUSIVE;
    };
  }
}
