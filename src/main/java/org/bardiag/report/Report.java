package org.bardiag.report;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a command that checks launches.
 *
 * @param program the host program that made them, if one did
 */
public record Report(List<LaunchReport> launches, @Nullable ProgramRun program) {
  public Report(List<LaunchReport> launches) {
    this(launches, null);
  }

  /** What makes the report inconclusive apart from its launches, such as that it has none. */
  public @Nullable String problem() {
    if (program != null) {
      return program.problem();
    }
    return launches.isEmpty() ? "no launch was checked" : null;
  }

  /** The worst verdict, whatever was expected. */
  public Verdict verdict() {
    Verdict worst = problem() == null ? Verdict.CLEAN : Verdict.INCONCLUSIVE;
    for (LaunchReport launch : launches) {
      worst = worst.and(launch.verdict());
    }
    return worst;
  }

  /** The launches, with the {@link #problem} as one more. */
  public List<LaunchReport> launchesAndProblem() {
    String problem = problem();
    if (problem == null) {
      return launches;
    }
    List<LaunchReport> all = new ArrayList<>(launches);
    all.add(LaunchReport.inconclusive("bardiag", "", "", null, problem));
    return all;
  }
}
