package org.bardiag.diagnose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;
import org.bardiag.rewrite.InstrumentedKernel;
import org.bardiag.rewrite.LogFormat;
import org.bardiag.rewrite.SiteTable;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Grid;

/** Launches an instrumented kernel and reads its log. */
public final class Diagnosis {
  private static final Finding.Kind[] KINDS = Finding.Kind.values();

  /** Further findings that lost their records are reported without single items. */
  private static final int MAX_REPEATS = 8;

  private final SiteTable table;
  private final Grid grid;
  private final LogLayout layout;
  private final Tally[] tallies;
  private final int[] parked;

  /** Keyed by the places with parked items, and after those a bit for the kind of fault. */
  private final Map<BitSet, Fault> faults = new LinkedHashMap<>();

  private final BitSet key = new BitSet();

  private Diagnosis(InstrumentedKernel kernel, Grid grid) {
    this.grid = grid;
    table = kernel.table();
    layout = new LogLayout(kernel, grid);
    tallies = new Tally[table.sites().size()];
    for (int site = 0; site < tallies.length; site++) {
      tallies[site] = new Tally();
    }
    parked = new int[1 + table.chains().size()];
  }

  /** Checks one launch; {@code groupHits} asks for each group's counts too. */
  public static Outcome run(
      InstrumentedKernel kernel, Grid grid, boolean groupHits, Launcher launcher) {
    Diagnosis diagnosis = new Diagnosis(kernel, grid);
    Log log = diagnosis.launch(launcher, 0);
    if (diagnosis.tallies.length > 0) {
      diagnosis.scan(log, groupHits);
    }
    return new Outcome(diagnosis.barriers(), diagnosis.findings(log, launcher));
  }

  private Log launch(Launcher launcher, long firstRecorded) {
    return launcher.launch(layout.words * Integer.BYTES, layout.header(firstRecorded));
  }

  private void scan(Log log, boolean groupHits) {
    long groups = grid.groups();
    boolean diverged =
        layout.parkedWidth > 0
            && Rows.single(log, LogFormat.Header.ANY_DIVERGED.ordinal(), 1).word(0) != 0;
    Rows passes = new Rows(log, LogFormat.HEADER_WORDS, tallies.length, groups);
    Rows waits = diverged ? new Rows(log, layout.parkedAt, layout.parkedWidth, groups) : null;
    long commonSize = grid.isUniform() ? grid.fullGroupSize() : 0;
    List<SiteTable.Site> sites = table.sites();
    for (long group = 0; group < groups; group++) {
      passes.advance();
      if (waits != null) {
        waits.advance();
        if (waits.word(0) != 0) {
          noteFault(group, waits);
        }
      }
      long size = commonSize > 0 ? commonSize : grid.sizeOf(group);
      for (int site = 0; site < tallies.length; site++) {
        long count = Integer.toUnsignedLong(passes.word(site));
        tallies[site].addGroup(sites.get(site).subGroup() ? count : count * size, groupHits);
      }
    }
  }

  private void noteFault(long group, Rows row) {
    key.clear();
    for (int place = 0; place < parked.length; place++) {
      parked[place] = (row.word(1 + place / 2) >>> (place % 2 * Short.SIZE)) & 0xffff;
      if (place > 0 && parked[place] > 0) {
        key.set(place);
        tallies[table.chains().get(place - 1).site()].parked += parked[place];
      }
    }
    int kind = row.word(0) - 1;
    if (kind < 0
        || kind >= KINDS.length
        || (key.isEmpty() && KINDS[kind] != Finding.Kind.RACY_DECISION)) {
      throw new InconclusiveException(
          "the barrier counters contradict each other: the kernel writes out of bounds,"
              + " or the driver has miscompiled it");
    }
    key.set(parked.length + kind);
    Fault fault = faults.get(key);
    if (fault == null) {
      fault = new Fault(KINDS[kind], group, parked.clone());
      faults.put((BitSet) key.clone(), fault);
    }
    fault.groups++;
  }

  private List<BarrierCount> barriers() {
    List<BarrierCount> barriers = new ArrayList<>();
    for (int index = 0; index < tallies.length; index++) {
      SiteTable.Site site = table.sites().get(index);
      Tally tally = tallies[index];
      barriers.add(
          new BarrierCount(
              site.place(),
              site.builtin(),
              tally.hits,
              tally.passedGroups,
              tally.divergentGroups,
              tally.groupHits));
    }
    return barriers;
  }

  private List<Finding> findings(Log first, Launcher launcher) {
    List<Finding> findings = new ArrayList<>();
    Log log = first;
    int repeats = 0;
    for (Fault fault : faults.values()) {
      FindingBuilder builder = new FindingBuilder(table, grid, fault);
      if (!builder.addItems(recordOf(fault, log)) && repeats++ < MAX_REPEATS) {
        log = launch(launcher, fault.firstGroup);
        builder.addItems(recordOf(fault, log));
      }
      findings.add(builder.build());
    }
    return findings;
  }

  private Rows recordOf(Fault fault, Log log) {
    return Rows.single(log, layout.recordOf(fault.firstGroup), layout.recordWords);
  }
}
