package org.bardiag.cli;

import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.rewrite.Instrumenter;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.spec.LaunchSpec;

/** {@code bardiag instrument}. */
final class InstrumentCommand implements Command {
  private static final Flag KERNEL = Flag.of("kernel", "NAME", "only this kernel (default: all)");
  private static final Flag LINES =
      Flag.of("line-directives", "", "add #line, so that compilers name the original lines");

  @Override
  public Usage usage() {
    return Usage.of(
        "instrument",
        "KERNEL.cl",
        "Print the instrumented source",
        """
        The result is fully preprocessed. Each kernel gains a last parameter, the log.
        No device is needed, unless the source asks about a device's own macros.
        """,
        List.of(KERNEL, LINES),
        Flag.BUILD,
        List.of(Flag.DEVICE, Flag.TIMEOUT, Flag.OUTPUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Output output = new Output(arguments, console.out());
    RewriteOptions how = RewriteOptions.DEFAULT.withLineDirectives(arguments.has(LINES));
    SourceReader.translate(
        arguments,
        console,
        output,
        (request, program) ->
            Instrumenter.instrument(program, kernels(request, program), how).source());
    return ExitCode.OK;
  }

  private static List<String> kernels(LaunchSpec request, Program program) {
    List<String> all = program.kernelNames();
    return request.kernel() == null && !all.isEmpty() ? all : List.of(request.kernelAmong(all));
  }
}
