package org.bardiag.device;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A thread's job: to act once if a step takes too long. Steps cost it no wake-up. */
final class Deadline implements Runnable {
  private static final long POLL_MILLIS = 50;

  private final Runnable action;
  private Duration limit = Duration.ZERO;
  private long start;
  private boolean running;
  private boolean expired;
  private boolean cancelled;

  Deadline(Runnable action) {
    this.action = action;
  }

  synchronized void start(Duration limit) {
    this.limit = limit;
    running = true;
    renew();
  }

  /** Gives a step that has made progress its full time again. */
  synchronized void renew() {
    start = System.nanoTime();
  }

  synchronized void stop() {
    running = false;
  }

  synchronized void cancel() {
    cancelled = true;
    notifyAll();
  }

  synchronized boolean expired() {
    return expired;
  }

  synchronized Duration limit() {
    return limit;
  }

  @Override
  public void run() {
    if (awaitExpiry()) {
      action.run();
    }
  }

  private synchronized boolean awaitExpiry() {
    try {
      while (!cancelled && !expired) {
        TimeUnit.MILLISECONDS.timedWait(this, POLL_MILLIS);
        expired = running && Duration.ofNanos(System.nanoTime() - start).compareTo(limit) > 0;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return expired;
  }
}
