package org.bardiag.diagnose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bardiag.report.Finding;
import org.bardiag.rewrite.LogFormat;
import org.bardiag.rewrite.SiteTable;
import org.bardiag.rewrite.SiteTable.Blame;
import org.bardiag.types.Grid;

/** Describes a fault by what each item of its first group did. */
final class FindingBuilder {
  private static final int DETAIL = (1 << LogFormat.KIND_SHIFT) - 1;

  private final SiteTable table;
  private final Grid grid;
  private final Fault fault;
  private final int size;
  private final Map<Integer, BitSet> waiting = new TreeMap<>();
  private final BitSet late = new BitSet();

  /** Keyed by the construct's first token, so that each is blamed once, in source order. */
  private final Map<Long, Finding.Cause> causes = new TreeMap<>();

  FindingBuilder(SiteTable table, Grid grid, Fault fault) {
    this.table = table;
    this.grid = grid;
    this.fault = fault;
    size = (int) grid.sizeOf(fault.firstGroup);
  }

  /** Reads a record, unless it is another group's or does not agree with the counts. */
  boolean addItems(Rows record) {
    if (record.word(0) != ~(int) fault.firstGroup || !agrees(record)) {
      return false;
    }
    for (int item = 0; item < size; item++) {
      int off = record.word(1 + 2 * item);
      int detail = record.word(2 + 2 * item) & DETAIL;
      if (off != 0) {
        waiting.computeIfAbsent(off & ~LogFormat.PARKED, unused -> new BitSet()).set(item);
      }
      if (fault.kind == Finding.Kind.DIVERGENCE && detail > 0) {
        late.set(item);
        blame(table.jumps().get(detail - 1), item);
      } else if (fault.kind == Finding.Kind.RACY_DECISION && detail % 2 == 1) {
        for (Blame blame : table.watches().get(detail / 2)) {
          blame(blame, item);
        }
      }
    }
    return true;
  }

  private boolean agrees(Rows record) {
    int[] parked = new int[fault.parked.length];
    int details =
        fault.kind == Finding.Kind.RACY_DECISION
            ? 2 * table.watches().size()
            : table.jumps().size() + 1;
    for (int item = 0; item < size; item++) {
      int off = record.word(1 + 2 * item);
      int why = record.word(2 + 2 * item);
      int place = off & ~LogFormat.PARKED;
      if (place >= parked.length
          || why >>> LogFormat.KIND_SHIFT != LogFormat.code(fault.kind)
          || (why & DETAIL) >= details) {
        return false;
      }
      parked[place] += off == 0 ? 0 : 1;
    }
    return Arrays.equals(parked, fault.parked);
  }

  private void blame(Blame blame, int item) {
    long key = 2L * blame.token() + (blame.construct() == Finding.Construct.READ ? 0 : 1);
    causes
        .computeIfAbsent(
            key,
            unused ->
                new Finding.Cause(blame.place(), blame.construct(), blame.exit(), new BitSet()))
        .localIds()
        .set(item);
  }

  Finding build() {
    List<Integer> places = new ArrayList<>();
    long finished = size;
    for (int place = 0; place < fault.parked.length; place++) {
      finished -= fault.parked[place];
      if (place > 0 && fault.parked[place] > 0) {
        places.add(place);
      }
    }
    places.sort(Comparator.comparingInt(place -> table.chains().get(place - 1).site()));
    return new Finding(
        fault.kind,
        fault.groups,
        grid.groupId(fault.firstGroup),
        grid.localSizeOf(fault.firstGroup),
        places.stream().map(this::waitingAt).toList(),
        finished,
        new ArrayList<>(causes.values()));
  }

  private Finding.Waiting waitingAt(int place) {
    SiteTable.Chain chain = table.chains().get(place - 1);
    SiteTable.Site site = table.sites().get(chain.site());
    BitSet items = waiting.getOrDefault(place, new BitSet());
    BitSet lateItems = (BitSet) items.clone();
    lateItems.and(late);
    return new Finding.Waiting(
        site.place(),
        site.builtin(),
        fault.parked[place],
        items,
        table.calls(chain),
        lateItems.cardinality());
  }
}
