package org.bardiag.check;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Work on a thread of its own. */
public final class Task<T> {
  /** Enough for the most deeply nested source that we accept. */
  private static final long STACK_BYTES = 256L << 20;

  private final Thread thread;
  private @Nullable T result;
  private @Nullable Throwable failure;

  /** Starts the work; a {@code stackBytes} of 0 is the JVM's default. */
  Task(String name, long stackBytes, Supplier<T> work) {
    thread = new Thread(null, () -> run(work), name, stackBytes);
    thread.setDaemon(true);
    thread.start();
  }

  /** Does work that recurses over syntax trees, and gives its result or throws what it threw. */
  public static <T> T onDeepStack(Supplier<T> work) {
    return new Task<>("bardiag-check", STACK_BYTES, work).await();
  }

  /** Waits for the end. An interrupt is passed on to the work, and stays set. */
  T await() {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
        interrupt();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
    return Objects.requireNonNull(result);
  }

  void interrupt() {
    thread.interrupt();
  }

  private void run(Supplier<T> work) {
    try {
      result = work.get();
    } catch (RuntimeException | Error e) {
      failure = e;
    }
  }
}
