package org.bardiag.render;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;
import org.bardiag.report.Finding.Cause;
import org.bardiag.report.Finding.Construct;
import org.bardiag.report.Finding.Exit;
import org.bardiag.report.Finding.Kind;
import org.bardiag.report.Finding.Waiting;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;
import org.bardiag.source.Position;
import org.bardiag.types.Grid;

/** Reports that between them have everything a renderer must show. */
final class Samples {
  static final Place BARRIER = place("k.cl", 8, "    barrier(CLK_LOCAL_MEM_FENCE);", "barrier");
  static final Place GUARD = place("k.cl", 5, "    if (gid >= n) return;", "if (gid >= n)");
  static final Place LOOP = place("k.cl", 7, "  while (changed) {", "while (changed)");
  static final Place MACRO =
      new Place(
          place("my dir/é.h", 3, "\tSYNC();", "SYNC").position(),
          4,
          List.of(
              new Place.Expansion(
                  "SYNC", place("m.h", 1, "#define SYNC() barrier(0)", "barrier").position())));

  private Samples() {}

  static Place place(String file, int line, String text, String marked) {
    Position position = new Position(file, line, text.indexOf(marked) + 1, text);
    return new Place(position, marked.length(), List.of());
  }

  static BitSet ids(int size, IntPredicate member) {
    BitSet ids = new BitSet();
    IntStream.range(0, size).filter(member).forEach(ids::set);
    return ids;
  }

  static Waiting waiting(Place place, String builtin, BitSet ids, long late, Place... calls) {
    return new Waiting(place, builtin, ids.cardinality(), ids, List.of(calls), late);
  }

  static Finding finding(Kind kind, List<Long> size, List<Cause> causes, Waiting... sites) {
    long finished = size.stream().reduce(1L, (a, b) -> a * b);
    for (Waiting site : sites) {
      finished -= site.items();
    }
    return new Finding(kind, 1, List.of(1L, 0L, 0L), size, List.of(sites), finished, causes);
  }

  /** A group in which the chosen items wait at one barrier, and the others have finished. */
  static Finding shape(IntPredicate waits, Long... size) {
    Waiting site = waiting(BARRIER, "barrier", ids(4096, waits), 0);
    return finding(Kind.DIVERGENCE, List.of(size), List.of(), site);
  }

  static Finding earlyReturn() {
    Cause guard = new Cause(GUARD, Construct.IF, Exit.RETURN, ids(64, i -> i >= 40));
    Waiting site = waiting(BARRIER, "barrier", ids(40, i -> true), 0);
    return finding(Kind.DIVERGENCE, List.of(64L), List.of(guard), site);
  }

  static Finding twoCalls() {
    BitSet odd = ids(64, i -> i % 2 == 1);
    Place test = place("k.cl", 11, "  if (lid % 2 == 0)", "if (lid % 2 == 0)");
    Place first = place("k.cl", 12, "    step(a);", "step");
    Place second = place("k.cl", 14, "    step(b);", "step");
    return finding(
        Kind.DIVERGENCE,
        List.of(64L),
        List.of(new Cause(test, Construct.IF, Exit.BRANCH, odd)),
        waiting(MACRO, "barrier", ids(64, i -> i % 2 == 0), 0, first),
        waiting(MACRO, "barrier", odd, 32, second));
  }

  /** One finding for each further wording. */
  static List<Finding> otherWordings() {
    List<Long> size = List.of(8L);
    BitSet all = ids(8, i -> true);
    BitSet first = ids(1, i -> true);
    BitSet rest = ids(8, i -> i > 0);
    Place skip = place("k.cl", 6, "    if (!lid) continue;", "if (!lid)");
    Place copy =
        place("k.cl", 9, "  async_work_group_copy(a, b, lid, 0);", "async_work_group_copy");
    Place sub = place("k.cl", 9, "  sub_group_barrier(0);", "sub_group_barrier");
    Place read = place("k.cl", 7, "  while (changed) {", "changed");
    return List.of(
        finding(
            Kind.DIVERGENCE,
            size,
            List.of(new Cause(skip, Construct.IF, Exit.CONTINUE, first)),
            waiting(BARRIER, "barrier", all, 1)),
        finding(
            Kind.DIVERGENCE,
            size,
            List.of(new Cause(LOOP, Construct.LOOP, Exit.BRANCH, rest)),
            waiting(BARRIER, "barrier", first, 0),
            waiting(copy, "async_work_group_copy", rest, 7)),
        finding(Kind.DIVERGENCE, size, List.of(), waiting(sub, "sub_group_barrier", rest, 0)),
        finding(Kind.ARGUMENT_MISMATCH, size, List.of(), waiting(BARRIER, "barrier", all, 0)),
        finding(
            Kind.ARGUMENT_MISMATCH,
            size,
            List.of(),
            waiting(copy, "async_work_group_copy", all, 0)),
        finding(
            Kind.RACY_DECISION,
            size,
            List.of(
                new Cause(LOOP, Construct.LOOP, Exit.BRANCH, rest),
                new Cause(read, Construct.READ, Exit.BRANCH, rest)),
            waiting(BARRIER, "barrier", all, 0)));
  }

  static LaunchReport launch(String name, Verdict expected, Finding... findings) {
    int bugs = findings.length;
    return new LaunchReport(
        name,
        "sum",
        "A CPU",
        new Grid(List.of(192L), List.of(64L), List.of(0L)),
        bugs == 0 ? Verdict.CLEAN : Verdict.DIVERGENT,
        null,
        expected,
        2.05,
        List.of(
            new BarrierCount(BARRIER, "barrier", 168, 2, bugs, List.of(64L, 64L, 40L)),
            new BarrierCount(MACRO, "barrier", 0, 0, 0, List.of())),
        List.of(findings),
        List.of("the local size was chosen"));
  }

  static Report mixed() {
    return new Report(
        List.of(
            launch("a.json", null, earlyReturn()),
            launch("b.json", Verdict.DIVERGENT, twoCalls()),
            launch("c.json", Verdict.DIVERGENT),
            LaunchReport.inconclusive(
                "d.json [N=2]", "", "", null, "the driver crashed\nits log")));
  }

  static String render(Format format, Report report) {
    StringWriter out = new StringWriter();
    try {
      format.write(report, new Style(false, true), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }
}
