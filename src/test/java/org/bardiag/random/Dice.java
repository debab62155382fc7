package org.bardiag.random;

import java.util.List;
import java.util.Random;

/** The random choices behind one kernel, and that kernel's leanings. */
final class Dice {
  private final Random random;
  private final int risk;
  private final int opacity;
  private int ids;

  Dice(Random random) {
    this.random = random;
    risk = pick(List.of(0, 3, 8, 15));
    // Kernels with no opaque values are those in which the analysis can drop the most votes.
    opacity = pick(List.of(0, 0, 10, 30));
  }

  /** Whether to do something that may well split the group. */
  boolean risky() {
    return chance(risk);
  }

  /** Whether to use a value that is uniform, but not provably so. */
  boolean opaque() {
    return chance(opacity);
  }

  boolean chance(int percent) {
    return below(100) < percent;
  }

  int below(int limit) {
    return random.nextInt(limit);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  int freshId() {
    return ids++;
  }
}
