package org.bardiag.report;

import java.util.List;

/** The result of a command that checks launches. */
public record Report(List<LaunchReport> launches) {
  /** The worst verdict, whatever was expected. Checking nothing is inconclusive. */
  public Verdict verdict() {
    Verdict worst = launches.isEmpty() ? Verdict.INCONCLUSIVE : Verdict.CLEAN;
    for (LaunchReport launch : launches) {
      worst = worst.and(launch.verdict());
    }
    return worst;
  }
}
