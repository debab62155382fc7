package org.bardiag.render;

import java.util.List;
import org.bardiag.report.BarrierCount;
import org.bardiag.source.Place;

/** The counts of a launch's barriers, as text. */
final class BarrierTable {
  private BarrierTable() {}

  /** One row for each site. */
  static String totals(List<BarrierCount> barriers) {
    Table table = new Table("llrrrl");
    table.add("site", "builtin", "hits", "groups passed", "groups stuck", "");
    for (BarrierCount barrier : barriers) {
      table.add(
          site(barrier),
          Printable.line(barrier.builtin()),
          Long.toString(barrier.hits()),
          Long.toString(barrier.passedGroups()),
          Long.toString(barrier.divergentGroups()),
          barrier.hits() == 0 ? "never reached" : "");
    }
    return table.render("");
  }

  /** Each group's count at one site; neighbours with the same count share a row. */
  static String byGroup(BarrierCount barrier) {
    List<Long> hits = barrier.groupHits();
    Table table = new Table("lr");
    table.add("work-groups", "hits each");
    int first = 0;
    for (int group = 1; group <= hits.size(); group++) {
      if (group == hits.size() || !hits.get(group).equals(hits.get(first))) {
        table.add(Words.range(first, group - 1), hits.get(first).toString());
        first = group;
      }
    }
    return "hits at " + site(barrier) + ":\n" + table.render("  ");
  }

  /** The position, and for a site in a macro its line there, since one use may hold several. */
  static String site(BarrierCount barrier) {
    Place place = barrier.place();
    String site = place.position().toString();
    if (!place.macros().isEmpty()) {
      Place.Expansion outermost = place.macros().get(0);
      site += " (" + outermost.macro() + ", line " + outermost.position().line() + ")";
    }
    return Printable.line(site);
  }
}
