package org.bardiag.render;

import java.util.Objects;
import org.bardiag.render.Style.Tone;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.ProgramRun;
import org.bardiag.report.ProgramRun.Tally;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;

/** The text about a host program's run, in which clean launches are only counted. */
public final class ProgramReport {
  private final Style style;
  private final TextReport text;

  public ProgramReport(Style style) {
    this.style = style;
    this.text = new TextReport(style);
  }

  /** A launch that diverged or went unchecked. */
  public String of(LaunchReport launch) {
    String heading = style.paint(Tone.STRONG, "== " + Printable.line(launch.name()));
    return heading + "\n" + text.of(launch) + "\n";
  }

  String of(Report report) {
    StringBuilder all = new StringBuilder();
    for (LaunchReport launch : report.launches()) {
      all.append(launch.verdict() == Verdict.CLEAN ? "" : of(launch));
    }
    return all + summary(report);
  }

  /** The counts for each kernel, how the program ended, and the verdict. */
  public String summary(Report report) {
    ProgramRun run = Objects.requireNonNull(report.program());
    Tally total = run.total();
    String counts =
        (Words.count(total.checked(), "launch", "launches") + " checked, ")
            + (total.divergent() + " divergent, " + total.unchecked() + " unchecked, ")
            + (total.skipped() + " skipped, " + total.barrierFree() + " without barriers");
    Verdict verdict = report.verdict();
    return table(run)
        + ending(run)
        + (run.problem() == null ? "" : text.error(run.problem()))
        + text.labelled(TextReport.tone(verdict), verdict.toString(), counts);
  }

  private static String table(ProgramRun run) {
    Table table = new Table("lrrrr");
    table.add("kernel", "checked", "divergent", "unchecked", "skipped");
    boolean hasRows = false;
    for (Tally row : run.kernels()) {
      if (row.checked() + row.unchecked() + row.skipped() > 0) {
        hasRows = true;
        table.add(
            Printable.line(row.kernel()),
            Long.toString(row.checked()),
            Long.toString(row.divergent()),
            Long.toString(row.unchecked()),
            Long.toString(row.skipped()));
      }
    }
    return hasRows ? table.render("") : "";
  }

  private String ending(ProgramRun run) {
    if (run.stopped()) {
      return note("the program was stopped before the divergent launch; --keep-going lets it run");
    }
    if (run.exitStatus() == 0) {
      return "";
    }
    String how =
        run.signal() == null
            ? "the program exited with status " + run.exitStatus()
            : "the program crashed or was killed (" + run.signal() + ")";
    if (run.lastLaunch() == null) {
      return note(how);
    }
    String blame = run.total().divergent() == 0 ? ", and no launch that was checked diverged" : "";
    return note(how + blame) + note("its last launch was " + run.lastLaunch());
  }

  private String note(String message) {
    return text.labelled(Tone.NOTE, "note", message);
  }
}
