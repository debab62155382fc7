package org.bardiag.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.random.RandomKernel;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Subprocess;

/** How far and how fast {@code bardiag reduce} shrinks random divergent kernels. */
final class Reductions {
  private static final int KERNELS = 8;
  private static final int LINES = 100;

  private Reductions() {}

  static MarkdownTable measure(Session session, Path scratch) throws IOException {
    MarkdownTable table =
        new MarkdownTable("Seed", "Lines", "Reduced to", "Candidates built", "Time", "Target");
    // Odd seeds diverge.
    for (int seed = 1; seed < 2 * KERNELS; seed += 2) {
      RandomKernel kernel = RandomKernel.generate(seed, LINES);
      Path folder = scratch.resolve("seed" + seed);
      Path small = folder.resolve("small");
      kernel.save(folder);
      ProcessBuilder reduce =
          new ProcessBuilder(
              session.bardiag(
                  "reduce", folder.resolve("spec.json").toString(), "--into", small.toString()));
      // A user's candidates are new to the driver, so an earlier run must not have cached ours.
      reduce.environment().put("POCL_CACHE_DIR", folder.resolve("cache").toString());
      Subprocess run = Subprocess.run(reduce, Session.LIMIT, process -> {}).expecting(0);
      Subprocess.run(session.bardiag("run", small.resolve("spec.json").toString()), Session.LIMIT)
          .expecting(1);
      int lines = Files.readAllLines(small.resolve("kernel.cl")).size();
      table.add(
          seed,
          kernel.source().lines().count(),
          lines,
          StringUtils.substringBetween(run.output(), " with ", " candidate"),
          "%.0f s".formatted(run.seconds()),
          session.target("15 lines, 5 min", lines <= 15 && run.seconds() <= 300));
    }
    return table;
  }
}
