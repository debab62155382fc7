package org.bardiag.diagnose;

/** Runs the instrumented kernel. */
public interface Launcher {
  /**
   * Launches with fresh arguments, and a log that starts with {@code header} and is otherwise 0.
   */
  Log launch(long logBytes, int[] header);
}
