package org.bardiag.sweep;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.check.Checker;
import org.bardiag.check.Inspection;
import org.bardiag.check.Task;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.SpecWriter;

/** Checks the launches near one that was clean. */
public final class Sweep {
  private Sweep() {}

  /**
   * The report of the given launch, with a note on what was tried, and then those of its variants.
   * A variant that is not clean comes with its spec.
   *
   * @throws InputException if a value that the spec lists for the sweep is wrong
   */
  public static List<LaunchReport> around(LaunchSpec spec, LaunchReport given, Checker checker) {
    if (given.verdict() != Verdict.CLEAN || given.barriers().isEmpty()) {
      return List.of(given);
    }
    Inspection kernel = checker.inspect(spec);
    Neighbours neighbours =
        Task.onDeepStack(
            () ->
                new Neighbours(spec, kernel.program().unit(), kernel.signature(), kernel.limits()));
    List<LaunchReport> reports = new ArrayList<>();
    List<String> tried = new ArrayList<>();
    for (Variant variant : neighbours.variants()) {
      LaunchSpec near = variant.spec().withName(nameOf(spec, variant.change()));
      try {
        LaunchReport report = checker.check(near).report();
        reports.add(
            report.verdict() == Verdict.CLEAN
                ? report
                : report.withSpec(SpecWriter.portable(near, kernel.signature())));
        tried.add(variant.change());
      } catch (InputException e) {
        // The built kernel may take smaller groups than its device does.
        if (variant.listed()) {
          throw new InputException(
              e.position(), "in the sweep to " + variant.change() + ": " + e.problem());
        }
      }
    }
    reports.add(0, given.withNote(summary(tried, neighbours)));
    return reports;
  }

  private static String nameOf(LaunchSpec spec, String change) {
    return spec.name() + " [sweep " + change + "]";
  }

  private static String summary(List<String> tried, Neighbours neighbours) {
    String note =
        tried.isEmpty()
            ? "the sweep found no other launch to try"
            : "the sweep also tried " + String.join(", ", tried);
    return neighbours.unsafe().isEmpty()
        ? note
        : note
            + "; it left out "
            + String.join(", ", neighbours.unsafe())
            + ", which the kernel's arrays may not allow";
  }
}
