package org.bardiag.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.check.CheckResult;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.render.Format;
import org.bardiag.render.SuiteText;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.spec.Dump;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.bardiag.survey.RunSurvey;
import org.bardiag.sweep.Sweep;

/** {@code bardiag run}. */
final class RunCommand implements Command {
  private static final Flag COMPARE =
      Flag.of("compare", "", "also run a clean launch uninstrumented, and compare");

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
        List.of(Flag.DEVICES, Flag.SWEEP, COMPARE, Flag.TIMEOUT),
        List.of(Flag.FORMAT, Flag.OUTPUT, Flag.HITS, LaunchFiles.SAVE_BUFFERS));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Output output = new Output(arguments, console.out());
    Report report;
    try (Progress progress = new Progress(console.err())) {
      CheckSettings settings =
          Checking.settings(arguments, progress).withCompare(arguments.has(COMPARE));
      report =
          new Report(
              settings.device().isAll()
                  ? onEveryDevice(settings, new Run(arguments, console, output, progress))
                  : onOneDevice(settings, arguments, console, output, progress));
    }
    if (arguments.has(Flag.SWEEP) && output.format() == Format.TEXT) {
      output.writeText(new SuiteText(output.style()).ofSweep(report));
    } else {
      output.write(report);
    }
    return ExitCode.of(report.verdict());
  }

  private static List<LaunchReport> onOneDevice(
      CheckSettings settings,
      Arguments arguments,
      Console console,
      Output output,
      Progress progress) {
    // The worker starts while the spec is read.
    try (Checker checker = new Checker(settings)) {
      Run run = new Run(arguments, console, output, progress);
      List<LaunchReport> reports = new ArrayList<>();
      for (LaunchSpec launch : run.launches) {
        reports.addAll(run.check(launch, checker));
      }
      return reports;
    }
  }

  private static List<LaunchReport> onEveryDevice(CheckSettings settings, Run run) {
    if (run.arguments.has(LaunchFiles.SAVE_BUFFERS)) {
      throw new UsageException(LaunchFiles.SAVE_BUFFERS + " needs one device, not all");
    }
    return RunSurvey.run(run.launches, settings, run::check);
  }

  /** The launches of one command line, and what is done with each. */
  private static final class Run {
    private final Arguments arguments;
    private final Progress progress;
    private final List<LaunchSpec> launches;
    private final LaunchFiles files;
    private final Screen dumps;

    Run(Arguments arguments, Console console, Output output, Progress progress) {
      this.arguments = arguments;
      this.progress = progress;
      launches = Checking.launches(arguments);
      files = new LaunchFiles(arguments, output, launches);
      boolean machineReport = output.isScreen() && output.format() != Format.TEXT;
      dumps = machineReport ? console.err() : console.out();
    }

    List<LaunchReport> check(LaunchSpec launch, Checker checker) {
      files.vet(launch, checker);
      CheckResult result = checker.check(launch);
      files.saveBuffers(launch, result);
      if (Specs.isSim(Checking.specFile(arguments)) && !result.buffers().isEmpty()) {
        progress.print(dumps, dumps(launch, result, checker));
      }
      return arguments.has(Flag.SWEEP)
          ? Sweep.around(launch, result.report(), checker)
          : List.of(result.report());
    }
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
