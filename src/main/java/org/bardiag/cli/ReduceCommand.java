package org.bardiag.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.reduce.Reducer;
import org.bardiag.render.Printable;
import org.bardiag.render.Words;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;

/** {@code bardiag reduce}. */
final class ReduceCommand implements Command {
  private static final Duration DEFAULT_TIME_LIMIT = Duration.ofMinutes(4);
  private static final int MOST_DEFAULT_JOBS = 4;
  private static final Flag INTO = Flag.of("into", "DIR", "the folder for kernel.cl and spec.json");
  private static final Flag FORCE =
      Flag.of("force", "", "replace the files of an earlier result there");
  private static final Flag TIME_LIMIT =
      Flag.of("time-limit", "SECONDS", "stop with the best result so far (default: 240)");

  @Override
  public Usage usage() {
    return Usage.of(
        "reduce",
        "KERNEL.cl|SPEC.json",
        "Shrink a failing kernel to a small reproducer",
        """
        Keeps the same build error or, given a launch, the same finding at the same
        barrier. The folder always holds the best result so far, so Ctrl-C is safe.

          bardiag reduce kernel.cl --args spec.json --into small
          bardiag reduce kernel.cl --device 1 --into small
        """,
        List.of(INTO, Flag.ARGS, Flag.KERNEL),
        Flag.BUILD,
        List.of(Flag.DEVICE, Flag.TIMEOUT, TIME_LIMIT, Flag.JOBS, FORCE));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Path operand = arguments.file();
    Path into = arguments.path(INTO);
    if (into == null) {
      throw new UsageException("reduce needs a folder for its result: add " + INTO + " DIR");
    }
    Duration limit = arguments.seconds(TIME_LIMIT);
    int jobs =
        arguments.jobs(Math.min(MOST_DEFAULT_JOBS, Runtime.getRuntime().availableProcessors()));
    List<Path> inputs = new ArrayList<>(List.of(operand));
    List<LaunchSpec> launches = List.of();
    if (arguments.has(Flag.ARGS) || Checking.isSpec(operand)) {
      launches = Checking.launches(arguments);
      inputs.add(Checking.specFile(arguments));
      launches.forEach(launch -> inputs.addAll(launch.files()));
    }
    Reducer.Summary summary;
    try (Progress progress = new Progress(console.err());
        ReproducerFolder folder =
            new ReproducerFolder(
                into, inputs, arguments.has(FORCE), text -> progress.print(console.err(), text))) {
      Reducer reducer =
          new Reducer(
              Checking.settings(arguments, progress),
              jobs,
              limit == null ? DEFAULT_TIME_LIMIT : limit,
              folder::save);
      summary =
          launches.isEmpty()
              ? reducer.reduce(SourceFile.read(operand), arguments.buildOptions())
              : reducer.reduce(launches);
    }
    console.out().print(Printable.lines(describe(summary, into)));
    return ExitCode.OK;
  }

  private static String describe(Reducer.Summary summary, Path into) {
    long lines = summary.reproducer().lines();
    return (summary.finished() ? summary.reproducer().source() + "\n" : "")
        + ("kept " + summary.failure() + "\n")
        + ("reduced "
            + summary.linesBefore()
            + " lines to "
            + lines
            + " with "
            + Words.count(summary.trials(), "candidate")
            + ": "
            + into.resolve("kernel.cl")
            + "\n")
        + (summary.finished()
            ? ""
            : "stopped at the time limit; raise " + TIME_LIMIT + ", or reduce the result again\n");
  }
}
