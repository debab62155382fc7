package org.bardiag.exec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.bardiag.render.Words;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.ProgramRun.Tally;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;

/** Counts every launch, and keeps a report of each that tells something new. */
final class Ledger {
  /** Clean launches beyond these are only counted, so that a long run needs no more memory. */
  private static final int MAX_CLEAN_REPORTS = 10_000;

  private static final class Counts {
    long seen;
    long clean;
    long divergent;
    long unchecked;
    long skipped;
    long barrierFree;
  }

  private static final class Entry {
    final LaunchReport first;
    long repeats;

    Entry(LaunchReport first) {
      this.first = first;
    }
  }

  private final Consumer<LaunchReport> listener;
  private final Map<String, Counts> counts = new LinkedHashMap<>();
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Entry> byProblem = new HashMap<>();
  private boolean silent;

  /** {@code listener} hears at once of each new problem. */
  Ledger(Consumer<LaunchReport> listener) {
    this.listener = listener;
  }

  /** Numbers the launches of the kernels with this name, from 1. */
  synchronized long nextNumber(String kernel) {
    return ++counts(kernel).seen;
  }

  synchronized boolean hasSeen(String kernel) {
    return counts.containsKey(kernel);
  }

  /** Ignores further results: once the worker is being killed, they would blame the kernel. */
  synchronized void silence() {
    silent = true;
  }

  synchronized void skipped(String kernel) {
    counts(kernel).skipped++;
  }

  synchronized void barrierFree(String kernel) {
    counts(kernel).barrierFree++;
  }

  /**
   * Counts a result. If it is a problem that is new, the report to keep is that which {@code
   * preserve} makes of it.
   */
  synchronized void add(LaunchReport report, UnaryOperator<LaunchReport> preserve) {
    if (silent) {
      return;
    }
    Counts kernel = counts(report.kernel());
    if (report.verdict() == Verdict.CLEAN) {
      kernel.clean++;
      if (entries.size() < MAX_CLEAN_REPORTS) {
        entries.add(new Entry(report));
      }
      return;
    }
    kernel.divergent += report.verdict() == Verdict.DIVERGENT ? 1 : 0;
    kernel.unchecked += report.verdict() == Verdict.INCONCLUSIVE ? 1 : 0;
    List<String> problems = problems(report);
    Entry known = byProblem.get(problems.get(0));
    if (known != null && byProblem.keySet().containsAll(problems)) {
      known.repeats++;
      return;
    }
    Entry entry = new Entry(preserve.apply(report));
    entries.add(entry);
    problems.forEach(problem -> byProblem.putIfAbsent(problem, entry));
    listener.accept(entry.first);
  }

  synchronized List<LaunchReport> reports() {
    List<LaunchReport> reports = new ArrayList<>();
    for (Entry entry : entries) {
      String launches = Words.count(entry.repeats, "later launch", "later launches");
      reports.add(
          entry.repeats == 0
              ? entry.first
              : entry.first.withNote("the same holds for " + launches));
    }
    return reports;
  }

  synchronized List<Tally> tallies() {
    List<Tally> tallies = new ArrayList<>();
    for (Map.Entry<String, Counts> kernel : counts.entrySet()) {
      Counts c = kernel.getValue();
      tallies.add(
          new Tally(kernel.getKey(), c.clean, c.divergent, c.unchecked, c.skipped, c.barrierFree));
    }
    return tallies;
  }

  private Counts counts(String kernel) {
    return counts.computeIfAbsent(kernel, unused -> new Counts());
  }

  /** Findings are the same if items wait at the same places, whatever the sizes and the data. */
  private static List<String> problems(LaunchReport report) {
    if (report.findings().isEmpty()) {
      return List.of(
          report.kernel() + " " + String.valueOf(report.reason()).replace(report.name(), ""));
    }
    List<String> problems = new ArrayList<>();
    for (Finding finding : report.findings()) {
      StringBuilder key = new StringBuilder(report.kernel() + " " + finding.kind());
      for (Finding.Waiting site : finding.waiting()) {
        key.append(' ').append(site.place().position());
        for (Place call : site.calls()) {
          key.append('<').append(call.position());
        }
      }
      problems.add(key.toString());
    }
    return problems;
  }
}
