package org.bardiag.tools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Shares tasks among threads that each keep a worker of their own, and prints each result. */
public final class Jobs {
  private Jobs() {}

  /** The results, in the order of the tasks. */
  public static <T, W extends AutoCloseable, R> List<R> run(
      List<T> tasks, int jobs, Supplier<W> newWorker, BiFunction<W, T, R> work) {
    List<R> results = new ArrayList<>(Collections.nCopies(tasks.size(), null));
    AtomicInteger next = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    Runnable job =
        () -> {
          try (W worker = newWorker.get()) {
            for (int i = next.getAndIncrement(); i < tasks.size(); i = next.getAndIncrement()) {
              R result = work.apply(worker, tasks.get(i));
              results.set(i, result);
              System.err.println("[" + done.incrementAndGet() + "/" + tasks.size() + "] " + result);
            }
          } catch (Exception e) {
            next.set(tasks.size());
            throw new CompletionException(e);
          }
        };
    CompletableFuture<?>[] threads = new CompletableFuture<?>[Math.min(jobs, tasks.size())];
    for (int i = 0; i < threads.length; i++) {
      threads[i] = CompletableFuture.runAsync(job, task -> new Thread(task).start());
    }
    try {
      CompletableFuture.allOf(threads).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    return results;
  }
}
