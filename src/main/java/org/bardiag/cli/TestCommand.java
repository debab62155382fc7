package org.bardiag.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.math.NumberUtils;
import org.bardiag.check.CheckSettings;
import org.bardiag.render.Format;
import org.bardiag.render.SuiteText;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InconclusiveException;
import org.bardiag.suite.Discovery;
import org.bardiag.suite.Entry;
import org.bardiag.suite.Shard;
import org.bardiag.suite.Suite;

/** {@code bardiag test}. */
final class TestCommand implements Command {
  private static final Flag SHARD =
      Flag.of("shard", "I/N", "check only part I, from 1, of N equal parts");
  private static final Flag ONLY_KERNEL =
      Flag.of(
          "kernel", "NAME", "the kernel, for specs that name none; skip those that name another");

  @Override
  public Usage usage() {
    return Usage.of(
        "test",
        "PATH...",
        "Check a suite of specs against their expectations",
        """
        Checks every spec.json, *.spec.json and *.sim below the paths. Each launch
        must give the verdict that its "expect" names, which by default is clean.

          bardiag test kernels --sweep --format junit --output bardiag.xml

        Exits 2 if a spec is wrong or a kernel does not build, else 1 if an
        expectation was not met, else 3 if a launch could not be checked, else 0.
        """,
        List.of(Flag.SWEEP, Flag.JOBS, SHARD, ONLY_KERNEL),
        Flag.BUILD,
        List.of(Flag.DEVICES, Flag.TIMEOUT, Flag.HITS, Flag.FORMAT, Flag.OUTPUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Output output = new Output(arguments, console.out());
    int jobs = arguments.jobs(1);
    List<Entry> entries = entries(arguments, output);
    boolean textOnScreen = output.format() == Format.TEXT && output.isScreen();
    // A log should show how the run goes even when the report is for a machine.
    Screen screen = textOnScreen ? console.out() : console.err();
    SuiteText lines = new SuiteText(screen.style());
    Suite.Outcome outcome;
    try (Progress progress = new Progress(console.err())) {
      CheckSettings settings = Checking.settings(arguments, progress);
      Consumer<LaunchReport> listener = launch -> progress.print(screen, lines.line(launch));
      boolean sweep = arguments.has(Flag.SWEEP);
      outcome =
          settings.device().isAll()
              ? Suite.runOnEveryDevice(entries, settings, jobs, sweep, listener)
              : Suite.run(entries, settings, jobs, sweep, listener);
    }
    screen.print(lines.ending(outcome.report()));
    if (output.format() != Format.TEXT) {
      output.write(outcome.report());
    } else if (!textOnScreen) {
      output.writeText(new SuiteText(output.style()).of(outcome.report()));
    }
    return exitCode(outcome);
  }

  private static List<Entry> entries(Arguments arguments, Output output) {
    Shard shard = shard(arguments);
    String kernel = arguments.text(ONLY_KERNEL);
    List<Entry> all = new ArrayList<>();
    List<Path> inputs = new ArrayList<>();
    for (Entry entry : Discovery.below(arguments.files())) {
      inputs.add(entry.file());
      String named = null;
      if (entry instanceof Entry.Launch launch) {
        inputs.addAll(launch.spec().files());
        named = launch.spec().kernel();
      }
      if (kernel == null || named == null || named.equals(kernel)) {
        all.add(entry.map(spec -> Checking.override(spec, null, arguments)));
      }
    }
    output.spare(inputs);
    if (all.isEmpty()) {
      throw new UsageException("no spec launches a kernel named '" + kernel + "'");
    }
    if (shard.of(all).isEmpty()) {
      throw new InconclusiveException(
          "shard "
              + shard.number()
              + " is empty, so nothing was checked; use at most "
              + all.size()
              + " shards");
    }
    return shard.of(all);
  }

  private static Shard shard(Arguments arguments) {
    String text = arguments.text(SHARD);
    if (text == null) {
      return Shard.WHOLE;
    }
    String[] parts = text.split("/", -1);
    Shard shard =
        new Shard(
            NumberUtils.toInt(parts[0].strip()),
            parts.length == 2 ? NumberUtils.toInt(parts[1].strip()) : 0);
    if (shard.number() < 1 || shard.number() > shard.count()) {
      throw new UsageException(
          SHARD + " takes I/N, with I from 1 to N, such as 2/4; not '" + text + "'");
    }
    return shard;
  }

  private static int exitCode(Suite.Outcome outcome) {
    Verdict worst = Verdict.CLEAN;
    for (LaunchReport launch : outcome.report().launches()) {
      if (!launch.isAsExpected()) {
        worst =
            worst.and(
                launch.verdict() == Verdict.INCONCLUSIVE
                    ? Verdict.INCONCLUSIVE
                    : Verdict.DIVERGENT);
      }
    }
    return outcome.badInput() ? ExitCode.BAD_INPUT : ExitCode.of(worst);
  }
}
