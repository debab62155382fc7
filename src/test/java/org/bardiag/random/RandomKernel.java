package org.bardiag.random;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * A random kernel with a few launches. The first launch is legal for even seeds and divergent for
 * odd ones; the others differ from it in their inputs only, and fall as they may.
 */
public record RandomKernel(String source, List<Trial> trials) {
  /** Long enough for nested constructs, and short enough to build in about a second. */
  public static final int USUAL_LINES = 50;

  private static final int TRIALS = 4;

  /** One launch: its spec, the name that {@link #save} gives that, and the right result. */
  public record Trial(String fileName, String spec, Prediction prediction) {}

  /** The kernel for a seed, whose length is within 30% of {@code lines} (at least 25). */
  public static RandomKernel generate(long seed, int lines) {
    // Random's sequence is specified, but neighbouring seeds start alike unless they are mixed.
    Random random = new Random(new SplittableRandom(seed).nextLong());
    while (true) {
      Candidate candidate = new Candidate(new Dice(random), lines);
      if (!hasSize(candidate, lines)) {
        continue;
      }
      Optional<Trial> first = trial(candidate, "spec.json");
      if (first.isPresent() && suits(first.get().prediction(), seed)) {
        List<Trial> trials = new ArrayList<>(List.of(first.get()));
        for (int i = 2; i <= TRIALS; i++) {
          trial(candidate, "inputs" + i + ".spec.json").ifPresent(trials::add);
        }
        return new RandomKernel(candidate.layout.source(), trials);
      }
    }
  }

  /** Writes {@code kernel.cl} and the specs, of which the first is {@code spec.json}. */
  public void save(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("kernel.cl"), source);
    for (Trial trial : trials) {
      Files.writeString(folder.resolve(trial.fileName()), trial.spec());
    }
  }

  /** The device's build time grows quickly with the number of barriers after inlining. */
  private static boolean hasSize(Candidate candidate, int lines) {
    long length = candidate.layout.source().lines().count();
    int barriers = candidate.kernel.barriers().size();
    return Math.abs(length - lines) <= lines * 0.3 && barriers >= 2 && barriers <= 4 + lines / 6;
  }

  private static Optional<Trial> trial(Candidate candidate, String fileName) {
    Launch launch = candidate.launch();
    try {
      Prediction prediction =
          Interpreter.run(candidate.kernel, candidate.layout.positions(), launch);
      return Optional.of(new Trial(fileName, launch.spec(prediction.divergent()), prediction));
    } catch (Item.UnusableKernelException e) {
      return Optional.empty();
    }
  }

  /** Most barriers must be reached, and every other divergent kernel must spare some groups. */
  private static boolean suits(Prediction prediction, long seed) {
    long reached =
        prediction.hits().values().stream()
            .filter(groups -> groups.stream().anyMatch(hits -> hits > 0))
            .count();
    return reached * 2 > prediction.hits().size()
        && prediction.divergent() == ((seed & 1) == 1)
        && ((seed & 3) != 3 || !prediction.outputs().isEmpty());
  }
}
