package org.bardiag.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bardiag.cli.Main;
import org.bardiag.tools.Subprocess;
import org.bardiag.tools.Tool;

/** One run of the benchmark: its options, its ways of timing, and whether a target was missed. */
final class Session {
  static final Duration LIMIT = Duration.ofMinutes(20);

  /** Something that takes a time, in any unit. */
  interface Timed {
    double measure() throws IOException;
  }

  final Tool tool;
  private boolean missed;

  Session(Tool tool) {
    this.tool = tool;
  }

  /** The command line of bardiag, on the chosen device. */
  List<String> bardiag(String... words) {
    List<String> command =
        new ArrayList<>(
            tool.has("launcher")
                ? List.of(tool.text("launcher", ""))
                : Subprocess.java(Main.class));
    command.addAll(List.of(words));
    if (tool.has("device")) {
      command.addAll(List.of("--device", tool.text("device", "")));
    }
    return command;
  }

  static Timed seconds(List<String> command) {
    return () -> Subprocess.run(command, LIMIT).expecting(0).seconds();
  }

  /**
   * The least time of each contender. They take turns, so that all meet the same disturbances,
   * after one round that warms the caches.
   */
  double[] best(Timed... contenders) throws IOException {
    double[] least = new double[contenders.length];
    Arrays.fill(least, Double.POSITIVE_INFINITY);
    for (int round = 0; round <= repeats(); round++) {
      for (int i = 0; i < contenders.length; i++) {
        double time = contenders[i].measure();
        least[i] = round == 0 ? least[i] : Math.min(least[i], time);
      }
    }
    return least;
  }

  int repeats() {
    return tool.number("repeats", 5);
  }

  /** The table cell for a target. */
  String target(String target, boolean met) {
    missed |= !met;
    return target + (met ? ": met" : ": **missed**");
  }

  boolean allTargetsMet() {
    return !missed;
  }

  static String times(double ratio) {
    return (ratio < 10 ? "%.2fx" : "%.0fx").formatted(ratio);
  }

  /** A time with three significant digits or so, in the unit that suits it. */
  static String time(double seconds) {
    if (seconds >= 1) {
      return "%.2f s".formatted(seconds);
    }
    return (seconds < 0.001 ? "%.3f ms" : "%.1f ms").formatted(seconds * 1000);
  }
}
