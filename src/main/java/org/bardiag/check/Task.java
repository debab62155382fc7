package org.bardiag.check;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Work on a thread of its own. */
public final class Task<T> {
  /** On a deep stack, {@link #onDeepStack} needs no further thread. */
  public enum Stack {
    USUAL,
    DEEP
  }

  /** Enough for the most deeply nested source that we accept. */
  private static final long STACK_BYTES = 256L << 20;

  private final Thread thread;
  private @Nullable T result;
  private @Nullable Throwable failure;

  /** Starts the work. */
  Task(String name, Stack stack, Supplier<T> work) {
    thread = start(name, stack, () -> run(work));
  }

  /** Starts a daemon thread. */
  public static Thread start(String name, Stack stack, Runnable job) {
    Thread thread = stack == Stack.DEEP ? new DeepThread(name, job) : new Thread(job, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Does work that recurses over syntax trees, and gives its result or throws what it threw. */
  public static <T> T onDeepStack(Supplier<T> work) {
    return Thread.currentThread() instanceof DeepThread
        ? work.get()
        : new Task<>("bardiag-check", Stack.DEEP, work).await();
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

  private static final class DeepThread extends Thread {
    DeepThread(String name, Runnable job) {
      super(null, job, name, STACK_BYTES);
    }
  }
}
