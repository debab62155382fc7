package org.bardiag.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.render.BuildTable;
import org.bardiag.render.Format;
import org.bardiag.report.BuildReport;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.survey.BuildSurvey;

/** {@code bardiag build}. */
final class BuildCommand implements Command {
  private static final Flag KERNEL = Flag.of("kernel", "NAME", "instrument only this kernel");
  private static final Flag FORMAT = Flag.of("format", "text|json", "the report's format");
  private static final Flag SAVE_EXPANDED =
      Flag.of("save-expanded", "FILE", "write the preprocessed source to FILE");

  @Override
  public Usage usage() {
    return Usage.of(
        "build",
        "KERNEL.cl",
        "Build a source, and show each device's status and log",
        """
        Builds the source as written and instrumented, and where it fails, also
        preprocessed. The conclusion says whether the source, a driver or bardiag is
        at fault. Exits with 2 if a device refuses the source, and with 3 if a
        compiler crashes or only the instrumented form fails.

          bardiag build kernel.cl --device all
        """,
        Flag.BUILD,
        List.of(KERNEL, Flag.DEVICES, SAVE_EXPANDED, FORMAT, Flag.OUTPUT, Flag.TIMEOUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    SourceFile source = SourceFile.read(arguments.file());
    Output output = new Output(arguments, console.out());
    output.spare(List.of(source.path()));
    Path expandedPath = arguments.path(SAVE_EXPANDED);
    OutputFile expandedFile = expandedPath == null ? null : new OutputFile(expandedPath);
    BuildSurvey.Result result;
    try (Progress progress = new Progress(console.err())) {
      result =
          BuildSurvey.run(
              source,
              arguments.buildOptions(),
              arguments.text(KERNEL),
              Checking.settings(arguments, progress));
    }
    Preprocessed expanded = result.expanded();
    List<Path> inputs = new ArrayList<>();
    for (SourceFile file : expanded == null ? List.of(source) : expanded.files()) {
      inputs.add(file.path());
    }
    output.spare(inputs);
    BuildReport report = result.report();
    output.writeText(
        output.format() == Format.JSON
            ? BuildTable.json(report)
            : BuildTable.text(report, output.style()));
    if (expandedFile != null) {
      if (expanded == null) {
        throw new InputException("cannot write " + expandedPath + ": preprocessing failed");
      }
      expandedFile.spare(inputs);
      expandedFile.write(out -> out.write(expanded.text(false).getBytes(StandardCharsets.UTF_8)));
    }
    return switch (report.conclusion()) {
      case BUILDS -> ExitCode.OK;
      case FAILS_EVERYWHERE, FAILS_ON_SOME_DEVICES, FAILS_UNTIL_EXPANDED -> ExitCode.BAD_INPUT;
      case FAILS_ONLY_INSTRUMENTED, NO_ANSWER -> ExitCode.INCONCLUSIVE;
    };
  }
}
