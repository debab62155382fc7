package org.bardiag.render;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.bardiag.render.Explanation.Remark;
import org.bardiag.render.Style.Tone;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.LocatedException;
import org.bardiag.source.Position;
import org.bardiag.types.Grid;

/** Reports and errors for people, laid out like a compiler's. Every result ends in a newline. */
public final class TextReport {
  private final Style style;

  public TextReport(Style style) {
    this.style = style;
  }

  /** Every launch in full; several get their names as headings, and a tally at the end. */
  public String of(Report report) {
    if (report.program() != null) {
      return new ProgramReport(style).of(report);
    }
    if (report.launches().size() == 1) {
      return of(report.launches().get(0));
    }
    StringBuilder text = new StringBuilder();
    for (LaunchReport launch : report.launches()) {
      text.append(style.paint(Tone.STRONG, "== " + Printable.line(launch.name()))).append('\n');
      text.append(of(launch)).append('\n');
    }
    return text + sideBySide(report.launches()) + tally(report);
  }

  /** A table of verdicts, if a launch was checked on more than one device. */
  private static String sideBySide(List<LaunchReport> launches) {
    Set<String> names = new HashSet<>();
    Table table = new Table("lllr");
    table.add("launch", "device", "verdict", "divergent groups");
    for (LaunchReport launch : launches) {
      names.add(launch.name());
      table.add(
          Printable.line(launch.name()),
          Printable.line(launch.device()),
          launch.verdict().toString(),
          launch.verdict() == Verdict.INCONCLUSIVE ? "-" : Long.toString(launch.divergentGroups()));
    }
    return names.size() < launches.size() ? table.render("") + "\n" : "";
  }

  /** One launch in full: findings, counts, notes and the verdict. */
  public String of(LaunchReport launch) {
    StringJoiner sections = new StringJoiner("\n");
    for (Finding finding : launch.findings()) {
      sections.add(of(finding));
    }
    if (!launch.barriers().isEmpty()) {
      sections.add(BarrierTable.totals(launch.barriers()));
    }
    for (BarrierCount barrier : launch.barriers()) {
      if (!barrier.groupHits().isEmpty()) {
        sections.add(BarrierTable.byGroup(barrier));
      }
    }
    return sections.add(notes(launch) + summary(launch) + spec(launch)).toString();
  }

  static String spec(LaunchReport launch) {
    String spec = launch.spec();
    return spec == null ? "" : "this spec repeats the launch:\n" + Printable.lines(spec);
  }

  /** One finding: its places, a map of the group, and advice. */
  public String of(Finding finding) {
    StringBuilder text = new StringBuilder();
    for (Remark remark : Explanation.of(finding)) {
      boolean first = text.isEmpty();
      Tone tone = first ? Tone.ERROR : Tone.NOTE;
      Position position = remark.place().position();
      text.append(location(position.toString()))
          .append(labelled(tone, first ? "error" : "note", remark.message()))
          .append(Excerpt.of(position, remark.place().length(), remark.label(), tone, style));
    }
    return text + GroupMap.of(finding, style) + labelled(Tone.GOOD, "help", Split.help(finding));
  }

  /** A failure's message, with its source line where it has one. */
  public String of(LocatedException failure) {
    Position position = failure.position();
    if (position == null) {
      return error(failure.problem());
    }
    String[] parts = failure.problem().split("\n", 2);
    return location(position.toString())
        + labelled(Tone.ERROR, "error", parts[0])
        + Excerpt.of(position, 1, "", Tone.ERROR, style)
        + (parts.length > 1 ? Printable.lines(parts[1]).stripTrailing() + "\n" : "");
  }

  /** An error that has no place. */
  public String error(String message) {
    return location("bardiag") + labelled(Tone.ERROR, "error", message);
  }

  /** How many launches had each verdict. */
  public String tally(Report report) {
    String total = Words.count(report.launches().size(), "launch", "launches") + ": ";
    StringJoiner tally = new StringJoiner(", ", total, "\n");
    for (Verdict verdict : List.of(Verdict.CLEAN, Verdict.DIVERGENT, Verdict.INCONCLUSIVE)) {
      long count = report.launches().stream().filter(l -> l.verdict() == verdict).count();
      tally.add(count + " " + verdict);
    }
    return tally.toString();
  }

  /** What a launch's verdict rests on, in one sentence or, for some reasons, a few lines. */
  static String outcome(LaunchReport launch) {
    String kernel = launch.kernel().isEmpty() ? launch.name() : "kernel " + launch.kernel();
    Grid grid = launch.grid();
    if (launch.verdict() == Verdict.INCONCLUSIVE || grid == null) {
      return kernel + " could not be checked: " + launch.reason();
    }
    String groups = Words.count(grid.groups(), "work-group") + " of " + kernel;
    if (launch.verdict() == Verdict.DIVERGENT) {
      return launch.divergentGroups() + " of " + groups + " diverged";
    }
    return launch.barriers().isEmpty() ? kernel + " has no barriers" : "no divergence in " + groups;
  }

  private String notes(LaunchReport launch) {
    StringBuilder notes = new StringBuilder();
    int unreached = 0;
    for (BarrierCount barrier : launch.barriers()) {
      unreached += barrier.hits() == 0 ? 1 : 0;
    }
    if (unreached > 0) {
      String sites = Words.count(launch.barriers().size(), "site");
      String warning = "this launch left " + unreached + " of " + sites + " untested";
      notes.append(labelled(Tone.NOTE, "note", warning));
    }
    for (String note : launch.notes()) {
      notes.append(labelled(Tone.NOTE, "note", note));
    }
    return notes.toString();
  }

  private String summary(LaunchReport launch) {
    Tone tone = tone(launch.verdict());
    StringBuilder text = new StringBuilder();
    Grid grid = launch.grid();
    if (grid != null) {
      text.append("launch: global ").append(Words.size(grid.global()));
      text.append(", local ").append(Words.size(grid.local()));
      if (!grid.offset().equals(Collections.nCopies(grid.dimensions(), 0L))) {
        text.append(", offset ").append(Words.point(grid.offset()));
      }
      text.append('\n');
    }
    if (!launch.device().isEmpty()) {
      text.append("device: ").append(Printable.line(launch.device()));
      if (launch.kernelMillis() > 0) {
        text.append(", ").append(Words.millis(launch.kernelMillis())).append(" ms");
      }
      text.append('\n');
    }
    text.append(labelled(tone, launch.verdict().toString(), outcome(launch)));
    if (launch.expected() != null && launch.expected() != launch.verdict()) {
      text.append(labelled(Tone.ERROR, "failed", "the spec expects " + launch.expected()));
    }
    return text.toString();
  }

  static Tone tone(Verdict verdict) {
    return switch (verdict) {
      case CLEAN -> Tone.GOOD;
      case INCONCLUSIVE -> Tone.WARNING;
      case DIVERGENT -> Tone.ERROR;
    };
  }

  private String location(String where) {
    return style.paint(Tone.STRONG, Printable.line(where) + ":") + " ";
  }

  String labelled(Tone tone, String label, String message) {
    return style.paint(tone, label + ":") + " " + Printable.lines(message).stripTrailing() + "\n";
  }
}
