package org.bardiag.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Workbench;
import org.bardiag.random.RandomKernel;
import org.bardiag.tools.Jobs;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Tool;

/** {@code scripts/conformance}: the test kernels and random kernels, on one device. */
public final class Conformance {
  static final Path FAILURES = Path.of("target", "failed-seeds");

  private Conformance() {}

  public static void main(String[] words) {
    new Tool("conformance")
        .option("seeds", "N|LIST", "the first N seeds (default 100), or a list such as 7,100-199")
        .option("lines", "N", "about how long each random kernel is (default 50, at least 25)")
        .option("no-testkernels", "", "check the seeds only")
        .option("vote-everywhere", "", "check the test kernels with the uniformity analysis off")
        .option("failures", "DIR", "where failing seeds are saved (default " + FAILURES + ")")
        .main(words, Conformance::run);
  }

  private static boolean run(Tool tool) throws IOException {
    List<Long> seeds = seeds(tool.text("seeds", "100"));
    int lines = Math.max(25, tool.number("lines", RandomKernel.USUAL_LINES));
    Path failures = Path.of(tool.text("failures", FAILURES.toString()));
    List<TestKernel> kernels = tool.has("no-testkernels") ? List.of() : TestKernel.all(tool.only());
    if (kernels.isEmpty() && seeds.isEmpty()) {
      throw new IllegalArgumentException("these options leave nothing to check");
    }
    CheckSettings settings = tool.settings();
    try (Workbench workbench = new Workbench(settings)) {
      System.out.println("Device: " + workbench.describeDevice() + "\n");
    }
    CheckSettings chosen = settings.withVoteEverywhere(tool.has("vote-everywhere"));
    List<Outcome> cases =
        kernels.isEmpty() ? List.of() : TestKernel.checkAll(kernels, chosen, tool.jobs());
    List<Outcome> random =
        Jobs.run(
            seeds,
            tool.jobs(),
            () -> new SeedChecker(settings, lines, failures),
            SeedChecker::check);
    MarkdownTable table = new MarkdownTable("Kernels", "Right", "Wrong", "Not applicable");
    boolean right = tally("`testkernels/`", cases, table) & tally("Random", random, table);
    System.out.println("\n" + table);
    return right;
  }

  private static boolean tally(String name, List<Outcome> outcomes, MarkdownTable table) {
    outcomes.stream().filter(o -> o.failed() || !o.applicable()).forEach(System.out::println);
    long wrong = outcomes.stream().filter(Outcome::failed).count();
    long applicable = outcomes.stream().filter(Outcome::applicable).count();
    table.add(name, applicable - wrong, wrong, outcomes.size() - applicable);
    return wrong == 0;
  }

  private static List<Long> seeds(String text) {
    if (text.matches("\\d{1,9}")) {
      return LongStream.range(0, Long.parseLong(text)).boxed().toList();
    }
    List<Long> seeds = new ArrayList<>();
    for (String part : text.split(",", -1)) {
      Matcher range = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?").matcher(part);
      if (!range.matches()) {
        throw new IllegalArgumentException("--seeds takes a count, or a list such as 7,100-199");
      }
      long first = Long.parseLong(range.group(1));
      long last = range.group(2) == null ? first : Long.parseLong(range.group(2));
      LongStream.rangeClosed(first, last).forEach(seeds::add);
    }
    return seeds;
  }
}
