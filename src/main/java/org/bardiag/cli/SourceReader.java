package org.bardiag.cli;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.check.Blame;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.DeviceSession;
import org.bardiag.check.Task;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.jspecify.annotations.Nullable;

/**
 * The front of the commands that turn a kernel's source into other text. A device is opened only if
 * the source asks about its macros, or to judge a source that we cannot read.
 */
final class SourceReader implements AutoCloseable {
  /** Makes a command's result; {@code request} holds the source, the options and the kernel. */
  interface Translation {
    String apply(LaunchSpec request, Program program);
  }

  private final CheckSettings settings;
  private @Nullable DeviceSession session;

  private SourceReader(CheckSettings settings) {
    this.settings = settings;
  }

  /** Reads the operand, and writes what {@code translation} makes of it. */
  static void translate(
      Arguments arguments, Console console, Output output, Translation translation) {
    Path file = arguments.file();
    if (Checking.isSpec(file)) {
      throw new UsageException(file + " is a spec; this command takes the kernel's source");
    }
    LaunchSpec request = Checking.override(LaunchSpec.of(file.toString(), file), null, arguments);
    String result;
    try (Progress progress = new Progress(console.err());
        SourceReader reader = new SourceReader(Checking.settings(arguments, progress))) {
      progress.accept("reading " + file);
      result = Task.onDeepStack(() -> reader.read(request, output, translation));
    }
    output.writeCode(result);
  }

  private String read(LaunchSpec request, Output output, Translation translation) {
    SourceFile source = request.readSource();
    List<String> flags = request.options().compilerFlags();
    Preprocessed expanded =
        Preprocessor.run(source, request.options(), names -> session().macros(flags).lookUp(names));
    output.spare(expanded.files().stream().map(SourceFile::path).toList());
    try {
      return translation.apply(request, Program.parse(expanded.tokens()));
    } catch (InconclusiveException failure) {
      throw hasDevice() ? new Blame(session(), source, request.options()).gaveUp(failure) : failure;
    }
  }

  private boolean hasDevice() {
    try {
      session().info();
      return true;
    } catch (InconclusiveException none) {
      return false;
    }
  }

  private DeviceSession session() {
    if (session == null) {
      session = new DeviceSession(settings);
    }
    return session;
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
    }
  }
}
