package org.bardiag.benchmark;

import static org.bardiag.benchmark.Session.time;
import static org.bardiag.benchmark.Session.times;

import java.io.IOException;
import java.time.Duration;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.check.Workbench;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Subprocess;

/** The sections that go through the kernels of {@code benchmarks/}. */
final class KernelTimes {
  private static final double UNIFORM_TARGET = 1.15;
  private static final double VOTING_TARGET = 2;
  private static final int OCLGRIND_TARGET = 100;

  private KernelTimes() {}

  /** The device's profiled time for the instrumented kernel, over that for the original. */
  static MarkdownTable overNative(Session session) throws IOException {
    MarkdownTable table =
        new MarkdownTable(
            "Kernel", "Size", "Decided by", "Native", "Instrumented", "Ratio", "Target");
    CheckSettings settings =
        session.tool.settings().withVoteEverywhere(session.tool.has("vote-everywhere"));
    try (Workbench workbench = new Workbench(settings);
        Checker checker = new Checker(settings)) {
      for (Workload workload : Workload.chosen(session.tool)) {
        LaunchSpec spec = workload.spec();
        double[] millis =
            session.best(workbench.original(spec)::getAsDouble, () -> checkedMillis(checker, spec));
        double ratio = millis[1] / millis[0];
        double target = workload.dependsOnData() ? VOTING_TARGET : UNIFORM_TARGET;
        System.err.println(workload.kernel() + ", " + workload.size() + ": " + times(ratio));
        table.add(
            workload.kernel(),
            workload.size(),
            workload.dependsOnData() ? "ids or memory" : "sizes",
            time(millis[0] / 1000),
            time(millis[1] / 1000),
            times(ratio),
            workload.isLarge() ? session.target("at most " + times(target), ratio <= target) : "");
      }
    }
    return table;
  }

  /** Whole commands. Oclgrind is run once, and is cut off when it has shown the target's ratio. */
  static MarkdownTable besideOclgrind(Session session) throws IOException {
    MarkdownTable table =
        new MarkdownTable(
            "Kernel",
            "Size",
            "Native kernel",
            "`bardiag run`",
            "`oclgrind-kernel`",
            "Ratio",
            "Target");
    try (Workbench workbench = new Workbench(session.tool.settings())) {
      for (Workload workload : Workload.chosen(session.tool)) {
        double[] best =
            session.best(
                workbench.original(workload.spec())::getAsDouble,
                Session.seconds(session.bardiag("run", workload.file().toString())));
        int limit = session.tool.number("oclgrind-limit", (int) (best[1] * OCLGRIND_TARGET) + 1);
        System.err.println(workload.kernel() + ": Oclgrind, for up to " + limit + " s");
        Subprocess peer = oclgrind(workload, Duration.ofSeconds(limit));
        double ratio = peer.seconds() / best[1];
        String bound = peer.cutOff() ? "more than " : "";
        table.add(
            workload.kernel(),
            workload.size(),
            time(best[0] / 1000),
            time(best[1]),
            bound + time(peer.seconds()),
            bound + times(peer.cutOff() && ratio >= 10 ? Math.floor(ratio) : ratio),
            !workload.isLarge() || (peer.cutOff() && ratio < OCLGRIND_TARGET)
                ? ""
                : session.target("at least " + OCLGRIND_TARGET + "x", ratio >= OCLGRIND_TARGET));
      }
    }
    return table;
  }

  private static Subprocess oclgrind(Workload workload, Duration limit) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("oclgrind-kernel", workload.file().toString())
            .directory(workload.file().getParent().toFile());
    Subprocess run = Subprocess.run(builder, limit, process -> {});
    return run.cutOff() ? run : run.expecting(0);
  }

  private static double checkedMillis(Checker checker, LaunchSpec spec) throws IOException {
    LaunchReport report = checker.check(spec).report();
    if (report.verdict() != Verdict.CLEAN) {
      throw new IOException(spec.name() + " is legal, but the report is " + report);
    }
    return report.kernelMillis();
  }
}
