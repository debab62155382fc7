package org.bardiag.exec;

import java.util.List;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;
import org.bardiag.report.Finding.Cause;
import org.bardiag.report.Finding.Waiting;
import org.bardiag.report.LaunchReport;
import org.bardiag.source.Place;
import org.bardiag.source.Position;

/** Points a report at a source's saved copy: while it was checked, the source was in no file. */
record Renaming(String from, String to) {
  LaunchReport of(LaunchReport report) {
    String reason = report.reason();
    return new LaunchReport(
        report.name(),
        report.kernel(),
        report.device(),
        report.grid(),
        report.verdict(),
        reason == null ? null : reason.replace(from, to),
        report.expected(),
        report.kernelMillis(),
        report.barriers().stream().map(this::of).toList(),
        report.findings().stream().map(this::of).toList(),
        report.notes());
  }

  private BarrierCount of(BarrierCount count) {
    return new BarrierCount(
        of(count.place()),
        count.builtin(),
        count.hits(),
        count.passedGroups(),
        count.divergentGroups(),
        count.groupHits());
  }

  private Finding of(Finding finding) {
    return new Finding(
        finding.kind(),
        finding.groups(),
        finding.firstGroup(),
        finding.localSize(),
        finding.waiting().stream().map(this::of).toList(),
        finding.finished(),
        finding.causes().stream().map(this::of).toList());
  }

  private Waiting of(Waiting site) {
    List<Place> calls = site.calls().stream().map(this::of).toList();
    return new Waiting(
        of(site.place()), site.builtin(), site.items(), site.localIds(), calls, site.late());
  }

  private Cause of(Cause cause) {
    return new Cause(of(cause.place()), cause.construct(), cause.exit(), cause.localIds());
  }

  private Place of(Place place) {
    return new Place(
        of(place.position()),
        place.length(),
        place.macros().stream()
            .map(step -> new Place.Expansion(step.macro(), of(step.position())))
            .toList());
  }

  private Position of(Position at) {
    return at.file().equals(from) ? new Position(to, at.line(), at.column(), at.lineText()) : at;
  }
}
