package org.bardiag.cli;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.bardiag.exec.ExecSettings;
import org.bardiag.exec.Execution;
import org.bardiag.render.Format;
import org.bardiag.render.ProgramReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.jspecify.annotations.Nullable;

/** Checks the launches of an unmodified host program. */
final class ExecCommand implements Command {
  private static final String DEFAULT_CAPTURES = "bardiag-captures";

  private static final Flag KERNEL =
      new Flag("kernel", "", "NAME", true, "check only this kernel; may be repeated");
  private static final Flag LIMIT =
      Flag.of("limit", "N", "check only the first N launches of each kernel");
  private static final Flag KEEP_GOING =
      Flag.of("keep-going", "", "let divergent launches run, and merge repeated findings");
  private static final Flag CAPTURES =
      Flag.of(
          "captures",
          "DIR",
          "where failing launches are saved (default: " + DEFAULT_CAPTURES + ")");
  private static final Flag DEVICE =
      Flag.of("device", Flag.DEVICE.value(), "check on this device, not on the program's own");

  @Override
  public Usage usage() {
    return Usage.of(
        "exec",
        "-- PROGRAM [ARGS...]",
        "Check the launches of an unmodified host program",
        """
        Runs PROGRAM, and checks each launch of a kernel with barriers before the driver
        gets it. At the first divergence it saves the launch and stops the program. The
        report goes to standard error. The exit code is 1 after a divergence, else 3 if
        a launch went unchecked or none was seen, else the program's own.

          bardiag exec -- ./app input.dat
          bardiag exec --kernel reduce --limit 10 -- python3 train.py
        """,
        List.of(KERNEL, LIMIT, KEEP_GOING, CAPTURES),
        List.of(DEVICE, Flag.TIMEOUT, Flag.HITS, Flag.FORMAT, Flag.OUTPUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    ExecSettings settings =
        new ExecSettings(
            arguments.operands(1, Integer.MAX_VALUE),
            Set.copyOf(arguments.texts(KERNEL)),
            limit(arguments.text(LIMIT)),
            arguments.has(KEEP_GOING),
            Objects.requireNonNullElse(arguments.path(CAPTURES), Path.of(DEFAULT_CAPTURES)),
            // The real launch prints the same again.
            Checking.settings(arguments).withKernelOutput(OutputStream.nullOutputStream()));
    Screen screen = console.err();
    Output output = new Output(arguments, screen);
    // People see each finding at once, because the launch that follows it may hang.
    boolean narrate = output.format() == Format.TEXT || !output.isScreen();
    ProgramReport text = new ProgramReport(screen.style());
    Report report = Execution.run(settings, launch -> screen.print(narrate ? text.of(launch) : ""));
    if (narrate) {
      screen.print(text.summary(report));
    }
    if (!output.isScreen() || !narrate) {
      output.write(report);
    }
    return report.verdict() == Verdict.CLEAN
        ? Objects.requireNonNull(report.program()).exitStatus()
        : ExitCode.of(report.verdict());
  }

  private static long limit(@Nullable String text) {
    long limit = text == null ? Long.MAX_VALUE : NumberUtils.toLong(text.strip());
    if (limit < 1) {
      throw new UsageException(LIMIT + " needs a positive whole number, not '" + text + "'");
    }
    return limit;
  }
}
