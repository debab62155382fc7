package org.bardiag.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bardiag.render.Style.Tone;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Coverage;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.Position;

/** The text for many launches: a line for each, and the details of those that failed. */
public final class SuiteText {
  private final Style style;
  private final TextReport details;

  public SuiteText(Style style) {
    this.style = style;
    this.details = new TextReport(style);
  }

  /** The whole result of a test run. */
  public String of(Report report) {
    return lines(report) + ending(report);
  }

  /** A launch in full, and then the variants that a sweep tried. */
  public String ofSweep(Report report) {
    if (report.launches().size() == 1) {
      return details.of(report);
    }
    LaunchReport given = report.launches().get(0);
    String first = given.isAsExpected() ? details.of(given) + "\n" : "";
    return first + lines(report) + failures(report) + "\n" + details.tally(report);
  }

  private String lines(Report report) {
    return report.launches().stream().map(this::line).collect(Collectors.joining());
  }

  /** One launch's result. */
  public String line(LaunchReport launch) {
    String mark =
        launch.isAsExpected()
            ? style.paint(Tone.GOOD, "ok   ")
            : launch.verdict() == Verdict.INCONCLUSIVE
                ? style.paint(Tone.WARNING, "ERROR")
                : style.paint(Tone.ERROR, "FAIL ");
    String remark =
        launch.verdict() == Verdict.CLEAN && launch.isAsExpected() ? "" : ": " + launch.verdict();
    if (launch.expected() == Verdict.DIVERGENT) {
      remark += launch.isAsExpected() ? ", as expected" : ", but should be divergent";
    }
    return mark + " " + Printable.line(launch.name()) + remark + "\n";
  }

  /** What follows the lines: the failures, the coverage and the totals. */
  public String ending(Report report) {
    return failures(report) + "\n" + coverage(Coverage.of(report)) + totals(report);
  }

  /** Launches often fail through one bug, which is shown once. */
  private String failures(Report report) {
    StringBuilder text = new StringBuilder();
    Map<Object, String> shown = new HashMap<>();
    for (LaunchReport launch : report.launches()) {
      if (launch.isAsExpected()) {
        continue;
      }
      String name = Printable.line(launch.name());
      String earlier =
          launch.verdict() == Verdict.CLEAN ? null : shown.putIfAbsent(faultOf(launch), name);
      text.append('\n').append(style.paint(Tone.STRONG, "== " + name)).append('\n');
      text.append(
          earlier == null
              ? details.of(launch)
              : "fails in the same way as " + earlier + "\n" + TextReport.spec(launch));
    }
    return text.toString();
  }

  private static Object faultOf(LaunchReport launch) {
    String reason = launch.reason();
    return reason != null ? reason : launch.findings().stream().map(SuiteText::faultOf).toList();
  }

  private static List<Object> faultOf(Finding finding) {
    List<Position> sites = finding.waiting().stream().map(site -> site.place().position()).toList();
    return List.of(
        finding.kind(), sites, finding.causes().stream().map(Finding.Cause::place).toList());
  }

  private String coverage(Coverage coverage) {
    int reached = coverage.sites() - coverage.unreached().size();
    StringBuilder text = new StringBuilder("barrier coverage: ");
    text.append(reached)
        .append(" of ")
        .append(Words.count(coverage.sites(), "site"))
        .append(" reached\n");
    for (BarrierCount barrier : coverage.unreached()) {
      text.append("  ").append(style.paint(Tone.WARNING, "never reached:")).append(' ');
      text.append(BarrierTable.site(barrier)).append('\n');
    }
    return text.toString();
  }

  private String totals(Report report) {
    int all = report.launches().size();
    long passed = report.launches().stream().filter(LaunchReport::isAsExpected).count();
    long unchecked =
        report.launches().stream()
            .filter(launch -> launch.verdict() == Verdict.INCONCLUSIVE)
            .count();
    String totals =
        Words.count(all, "launch", "launches")
            + ": "
            + passed
            + " passed, "
            + (all - passed - unchecked)
            + " failed, "
            + unchecked
            + " not checked";
    return style.paint(passed == all ? Tone.GOOD : Tone.ERROR, totals) + "\n";
  }
}
