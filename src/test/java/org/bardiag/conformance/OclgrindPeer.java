package org.bardiag.conformance;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Workbench;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.LocatedException;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.tools.Jobs;
import org.bardiag.tools.Subprocess;
import org.bardiag.tools.Tool;

/** Runs the original test kernels, in a JVM that the {@code oclgrind} command has started. */
public final class OclgrindPeer {
  static final String DIVERGENCE = "Work-group divergence detected";
  private static final String RESULT = "result\t";

  /** What Oclgrind says about a launch. */
  enum Opinion {
    DIVERGENCE("divergence"),
    DATA_RACE("only a data race"),
    NOTHING("nothing"),
    CANNOT_RUN("cannot run it");

    final String words;

    Opinion(String words) {
      this.words = words;
    }
  }

  private OclgrindPeer() {}

  /** Oclgrind's opinions, with its race detector on, by the names of the test kernels. */
  static Map<String, Opinion> ask(String only, int jobs) throws IOException {
    List<String> command = new ArrayList<>(List.of("oclgrind", "--data-races"));
    command.addAll(
        Subprocess.java(
            OclgrindPeer.class, "--only", only, "--jobs", "" + jobs, "--timeout", "30"));
    return Subprocess.run(command, Duration.ofHours(1))
        .expecting(0)
        .output()
        .lines()
        .filter(line -> line.startsWith(RESULT))
        .map(line -> line.split("\t"))
        .collect(Collectors.toMap(cells -> cells[1], cells -> Opinion.valueOf(cells[2])));
  }

  public static void main(String[] words) {
    new Tool("compare-oclgrind").main(words, OclgrindPeer::run);
  }

  private static boolean run(Tool tool) throws IOException {
    Jobs.run(
            TestKernel.all(tool.only()),
            tool.jobs(),
            ByteArrayOutputStream::new,
            (said, kernel) -> kernel.name() + "\t" + opinion(kernel, tool.settings(), said))
        .forEach(result -> System.out.println(RESULT + result));
    return true;
  }

  /** Oclgrind cannot run some of what its optimiser produces, so it gets a second try. */
  private static Opinion opinion(
      TestKernel kernel, CheckSettings settings, ByteArrayOutputStream said) {
    LaunchSpec spec = kernel.spec();
    Opinion first = opinion(spec, kernel.adjust(settings), said);
    BuildOptions plain =
        spec.options().plus(BuildOptions.parse("-cl-opt-disable", TestKernel.ROOT));
    return first == Opinion.CANNOT_RUN
        ? opinion(spec.withOptions(plain), kernel.adjust(settings), said)
        : first;
  }

  private static Opinion opinion(
      LaunchSpec spec, CheckSettings settings, ByteArrayOutputStream said) {
    said.reset();
    boolean ran = true;
    // Only once its worker has ended is all that a launch printed known to have arrived.
    try (Workbench workbench = new Workbench(settings.withKernelOutput(said))) {
      workbench.original(spec).getAsDouble();
    } catch (LocatedException e) {
      ran = false;
    }
    String text = said.toString(StandardCharsets.UTF_8);
    if (text.contains(DIVERGENCE)) {
      return Opinion.DIVERGENCE;
    }
    if (!ran || text.contains("OCLGRIND FATAL ERROR")) {
      return Opinion.CANNOT_RUN;
    }
    return text.contains("data race") ? Opinion.DATA_RACE : Opinion.NOTHING;
  }
}
