package org.bardiag.benchmark;

import static org.bardiag.benchmark.Session.time;
import static org.bardiag.benchmark.Session.times;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bardiag.check.Workbench;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Subprocess;

/** The sections on what a command costs apart from its kernels. */
final class Overheads {
  private static final int LAUNCHES = 1000;

  private Overheads() {}

  static MarkdownTable startUp(Session session) throws IOException {
    int device;
    try (Workbench workbench = new Workbench(session.tool.settings())) {
      device = workbench.info().index();
    }
    Path kernel = Workload.TINY.file().resolveSibling("kernel.cl");
    double[] seconds =
        session.best(
            Session.seconds(Subprocess.java(BareJocl.class, kernel.toString(), "" + device)),
            Session.seconds(runTiny(session)));
    double ratio = seconds[1] / seconds[0];
    MarkdownTable table =
        new MarkdownTable("Bare JOCL program", "`bardiag run`", "Ratio", "Target");
    table.add(
        time(seconds[0]), time(seconds[1]), times(ratio), session.target("at most 3x", ratio <= 3));
    return table;
  }

  /** Counted from PoCL's own log, so that the product's word is not needed. */
  static MarkdownTable builds(Session session) throws IOException {
    Session.seconds(runTiny(session)).measure();
    ProcessBuilder logged = new ProcessBuilder(runTiny(session));
    logged.environment().put("POCL_DEBUG", "llvm");
    String log = Subprocess.run(logged, Session.LIMIT, process -> {}).expecting(0).output();
    long builds = log.lines().filter(line -> line.contains("all build options:")).count();
    MarkdownTable table = new MarkdownTable("Device builds, with the macro probe cached", "Target");
    if (builds == 0) {
      table.add("not measured: only PoCL logs its builds", "");
    } else {
      table.add(builds, session.target("1", builds == 1));
    }
    return table;
  }

  static MarkdownTable manyLaunches(Session session, Path scratch) throws IOException {
    Files.copy(Workload.TINY.file().resolveSibling("kernel.cl"), scratch.resolve("kernel.cl"));
    for (int i = 0; i < LAUNCHES; i++) {
      Files.writeString(
          scratch.resolve(i + ".spec.json"),
          """
          {"global": [%d], "local": [256], "args": {"in": {"count": 4096, "fill": %d}, "sums": {"count": 16}}}
          """
              .formatted(256 * (1 + i % 16), i));
    }
    String jobs = "" + session.tool.number("jobs", 1);
    double[] seconds =
        session.best(
            Session.seconds(session.bardiag("test", scratch.resolve("0.spec.json").toString())),
            Session.seconds(session.bardiag("test", "--jobs", jobs, scratch.toString())));
    MarkdownTable table =
        new MarkdownTable(
            "1 launch", "1,000 launches, `--jobs " + jobs + "`", "Each further launch");
    table.add(time(seconds[0]), time(seconds[1]), time((seconds[1] - seconds[0]) / (LAUNCHES - 1)));
    return table;
  }

  private static List<String> runTiny(Session session) {
    return session.bardiag("run", Workload.TINY.file().toString());
  }
}
