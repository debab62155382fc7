package org.bardiag.conformance;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;

/** An {@code expect.json}, as {@code testkernels/README.md} describes it. Absent keys are null. */
record Expectation(
    String verdict,
    String kind,
    Long groups,
    Integer findings,
    Set<Integer> lines,
    Set<Integer> calls,
    Set<Integer> causes,
    List<Long> firstGroup,
    Map<Integer, String> localIds,
    Long finished,
    Map<Integer, Long> hits,
    Map<String, List<Integer>> buffers,
    List<Ability> needs,
    Integer timeoutSeconds) {

  void compare(LaunchReport report, Function<String, ByteBuffer> results, Outcome outcome) {
    if (!outcome.compare("verdict", verdict, report.verdict().toString())) {
      outcome.fail(report.reason() != null ? report.reason() : report.findings().toString());
    } else if (report.verdict() == Verdict.INCONCLUSIVE) {
      compareReason(report.reason(), outcome);
    } else {
      compareFindings(report, outcome);
      compareHits(report.barriers(), outcome);
      if (buffers != null) {
        buffers.forEach(
            (name, values) -> outcome.compare(name, values, integers(results.apply(name))));
      }
    }
  }

  /** The contents of a buffer of 32-bit integers. */
  static List<Integer> integers(ByteBuffer bytes) {
    List<Integer> values = new ArrayList<>();
    while (bytes.hasRemaining()) {
      values.add(bytes.getInt());
    }
    return values;
  }

  private void compareReason(String reason, Outcome outcome) {
    for (int line : lines == null ? Set.<Integer>of() : lines) {
      if (!reason.contains("kernel.cl:" + line + ":")) {
        outcome.fail("the reason does not name line " + line + ": " + reason);
      }
    }
  }

  private void compareFindings(LaunchReport report, Outcome outcome) {
    List<Finding> all = report.findings();
    if (all.isEmpty()) {
      return;
    }
    List<Finding.Waiting> waiting = flatten(all, Finding::waiting);
    List<Finding.Cause> blamed = flatten(all, Finding::causes);
    Set<String> kinds = all.stream().map(f -> f.kind().toString()).collect(Collectors.toSet());
    given(outcome, "kind", kind == null ? null : Set.of(kind), kinds);
    given(outcome, "groups", groups, report.divergentGroups());
    given(outcome, "findings", findings, all.size());
    given(outcome, "lines", lines, linesOf(waiting, Finding.Waiting::place));
    given(outcome, "calls", calls, linesOf(flatten(waiting, Finding.Waiting::calls), call -> call));
    given(outcome, "causes", causes, linesOf(blamed, Finding.Cause::place));
    Finding first = all.get(0);
    given(outcome, "firstGroup", firstGroup, first.firstGroup());
    given(outcome, "finished", finished, first.finished());
    if (localIds != null) {
      localIds.forEach(
          (line, ids) -> outcome.compare("local ids at line " + line, parse(ids), at(first, line)));
    }
  }

  private void compareHits(List<BarrierCount> barriers, Outcome outcome) {
    if (hits != null) {
      Map<Integer, Long> actual = new TreeMap<>();
      barriers.forEach(row -> actual.merge(row.place().position().line(), row.hits(), Long::sum));
      actual.keySet().retainAll(hits.keySet());
      outcome.compare("hits", hits, actual);
    }
  }

  private static void given(Outcome outcome, String what, Object expected, Object actual) {
    if (expected != null) {
      outcome.compare(what, expected, actual);
    }
  }

  private static <T, P> List<P> flatten(List<T> wholes, Function<T, Collection<P>> parts) {
    return wholes.stream().map(parts).flatMap(Collection::stream).toList();
  }

  private static <T> Set<Integer> linesOf(List<T> things, Function<T, Place> place) {
    return things.stream().map(place).map(p -> p.position().line()).collect(Collectors.toSet());
  }

  private static BitSet at(Finding finding, int line) {
    BitSet ids = new BitSet();
    finding.waiting().stream()
        .filter(waiting -> waiting.place().position().line() == line)
        .forEach(waiting -> ids.or(waiting.localIds()));
    return ids;
  }

  private static BitSet parse(String ranges) {
    BitSet ids = new BitSet();
    for (String range : ranges.split(",")) {
      String[] ends = range.split("-");
      ids.set(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]) + 1);
    }
    return ids;
  }
}
