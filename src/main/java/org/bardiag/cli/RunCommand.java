package org.bardiag.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.check.CheckResult;
import org.bardiag.check.Checker;
import org.bardiag.render.Format;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.spec.Dump;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;

/** {@code bardiag run}. */
final class RunCommand implements Command {
  @Override
  public Usage usage() {
    return Usage.of(
        "run",
        "KERNEL.cl|SPEC.json|FILE.sim",
        "Check a launch for barrier divergence",
        """
        examples:
          bardiag run kernel.cl --args spec.json
          bardiag run spec.json -DTILE=16 --format json    the spec names its source
          bardiag run launch.sim --device gpu              an Oclgrind launch file

        a small spec ('bardiag init kernel.cl' writes one):
          {"global": [1024], "local": [64],
           "args": {"in": {"count": 1024, "fill": 1}, "out": {"count": 16}, "n": 1000}}
        """,
        List.of(Flag.ARGS, Flag.KERNEL),
        Flag.BUILD,
        List.of(Flag.DEVICE, Flag.TIMEOUT),
        List.of(Flag.FORMAT, Flag.OUTPUT, Flag.HITS, LaunchFiles.SAVE_BUFFERS));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Output output = new Output(arguments, console.out());
    List<LaunchSpec> launches = Checking.launches(arguments);
    LaunchFiles files = new LaunchFiles(arguments, output, launches);
    boolean sim = Specs.isSim(Checking.specFile(arguments));
    boolean machineReport = output.isScreen() && output.format() != Format.TEXT;
    Screen dumps = machineReport ? console.err() : console.out();
    List<LaunchReport> reports = new ArrayList<>();
    try (Progress progress = new Progress(console.err());
        Checker checker = new Checker(Checking.settings(arguments, progress))) {
      for (LaunchSpec launch : launches) {
        files.vet(launch, checker);
        CheckResult result = checker.check(launch);
        files.saveBuffers(launch, result);
        if (sim && !result.buffers().isEmpty()) {
          progress.print(dumps, dumps(launch, result, checker));
        }
        reports.add(result.report());
      }
    }
    Report report = new Report(reports);
    output.write(report);
    return ExitCode.of(report.verdict());
  }

  /** The buffers that a {@code .sim} file asks to see. */
  private static String dumps(LaunchSpec launch, CheckResult result, Checker checker) {
    StringWriter text = new StringWriter();
    for (Dump dump : launch.dumps(checker.inspect(launch).signature())) {
      dump.print(result.buffer(dump.parameter()).readAll(), new PrintWriter(text));
    }
    return text.toString();
  }
}
