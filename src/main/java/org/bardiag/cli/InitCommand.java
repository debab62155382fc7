package org.bardiag.cli;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.SpecWriter;
import org.bardiag.spec.StarterSpec;
import org.bardiag.types.Signature;

/** {@code bardiag init}. */
final class InitCommand implements Command {
  @Override
  public Usage usage() {
    return Usage.of(
        "init",
        "KERNEL.cl",
        "Write a starting spec from a kernel's signature",
        """
        Sizes and values are guesses: replace them with those of a real launch.
        An existing file is never overwritten.

          bardiag init kernel.cl --output spec.json
        """,
        List.of(Flag.KERNEL),
        Flag.BUILD,
        List.of(Flag.DEVICE, Flag.TIMEOUT, Flag.OUTPUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Output output = new Output(arguments, console.out());
    output.requireNew();
    SourceReader.translate(
        arguments, console, output, (request, program) -> spec(request, program, output.folder()));
    return ExitCode.OK;
  }

  private static String spec(LaunchSpec request, Program program, Path folder) {
    Signature signature = program.signature(request.kernelAmong(program.kernelNames()));
    LaunchSpec guess =
        StarterSpec.of(request.source(), request.options(), signature, program.unit().tokens());
    return SpecWriter.write(guess, signature, folder);
  }
}
