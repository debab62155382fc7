package org.bardiag.conformance;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bardiag.check.Workbench;
import org.bardiag.conformance.OclgrindPeer.Opinion;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Tool;

/** {@code scripts/compare-oclgrind}: bardiag beside Oclgrind on the test kernels. */
public final class CompareOclgrind {
  private record Row(Expectation expected, Outcome ours, Opinion theirs) {
    String truth() {
      if (!expected.verdict().equals("divergent")) {
        return expected.verdict();
      }
      return expected.kind() == null ? "divergence" : expected.kind();
    }

    boolean oclgrindAgrees() {
      return theirs == (truth().equals("clean") ? Opinion.NOTHING : Opinion.DIVERGENCE);
    }

    String ourResult() {
      return !ours.applicable() ? "not on this device" : ours.failed() ? "wrong" : "right";
    }
  }

  private CompareOclgrind() {}

  public static void main(String[] words) {
    new Tool("compare-oclgrind").main(words, CompareOclgrind::run);
  }

  private static boolean run(Tool tool) throws IOException {
    List<TestKernel> kernels =
        TestKernel.all(tool.only()).stream()
            .filter(kernel -> !kernel.expectation().verdict().equals("inconclusive"))
            .toList();
    try (Workbench workbench = new Workbench(tool.settings())) {
      System.out.println(
          "bardiag on " + workbench.describeDevice() + "; `oclgrind --data-races`\n");
    }
    List<Outcome> ours = TestKernel.checkAll(kernels, tool.settings(), tool.jobs());
    System.err.println("running the original kernels under Oclgrind");
    Map<String, Opinion> theirs = OclgrindPeer.ask(tool.text("only", ""), tool.jobs());
    List<Row> rows =
        IntStream.range(0, kernels.size())
            .mapToObj(
                i ->
                    new Row(
                        kernels.get(i).expectation(), ours.get(i), theirs.get(ours.get(i).name())))
            .toList();
    System.out.println(summary(rows));
    System.out.println(disagreements(rows));
    return ours.stream().noneMatch(Outcome::failed);
  }

  private static MarkdownTable summary(List<Row> rows) {
    MarkdownTable table =
        new MarkdownTable(
            "Expected",
            "Kernels",
            "bardiag right",
            "bardiag wrong",
            "Oclgrind: " + Opinion.DIVERGENCE.words,
            Opinion.DATA_RACE.words,
            Opinion.NOTHING.words,
            Opinion.CANNOT_RUN.words);
    Map<String, List<Row>> byTruth =
        rows.stream().collect(Collectors.groupingBy(Row::truth, TreeMap::new, Collectors.toList()));
    byTruth.forEach(
        (truth, some) ->
            table.add(
                truth,
                some.size(),
                count(some, row -> row.ours.applicable() && !row.ours.failed()),
                count(some, row -> row.ours.failed()),
                count(some, row -> row.theirs == Opinion.DIVERGENCE),
                count(some, row -> row.theirs == Opinion.DATA_RACE),
                count(some, row -> row.theirs == Opinion.NOTHING),
                count(some, row -> row.theirs == Opinion.CANNOT_RUN)));
    return table;
  }

  private static MarkdownTable disagreements(List<Row> rows) {
    MarkdownTable table = new MarkdownTable("Kernel", "Expected", "bardiag", "Oclgrind");
    for (Row row : rows) {
      if (!row.oclgrindAgrees() || row.ours.failed() || !row.ours.applicable()) {
        table.add("`" + row.ours.name() + "`", row.truth(), row.ourResult(), row.theirs.words);
      }
    }
    return table;
  }

  private static long count(List<Row> rows, Predicate<Row> wanted) {
    return rows.stream().filter(wanted).count();
  }
}
