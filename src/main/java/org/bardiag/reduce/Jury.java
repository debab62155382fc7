package org.bardiag.reduce;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.ObjectUtils;
import org.bardiag.check.Task;
import org.bardiag.source.LocatedException;

/** Tries a few drafts at once, each on a worker of its own, and none twice. */
final class Jury implements AutoCloseable {
  private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(3);
  private static final Duration TIME_PER_LINE = Duration.ofMillis(40);

  private final List<Failure.Judge> judges = new ArrayList<>();
  private final Map<UUID, Boolean> verdicts = new HashMap<>();
  private final Failure failure;
  private final Duration longest;
  private Duration timeout;
  private int trials;

  /** Candidates get {@code timeout} at first, and never more than {@code longest}. */
  Jury(Failure failure, int jobs, Duration timeout, Duration longest) {
    this.failure = failure;
    this.longest = longest;
    this.timeout = ObjectUtils.min(longest, timeout.plus(LEAST_TIMEOUT));
    seat(jobs);
  }

  private void seat(int jobs) {
    close();
    judges.clear();
    for (int i = 0; i < jobs; i++) {
      judges.add(failure.newJudge(timeout));
    }
  }

  /** Follows the time that a good draft takes, so that one which hangs costs little. */
  private void adaptTimeout(Draft accepted, Duration taken) {
    // The driver's cache can make any one build look quick, so the size counts too.
    Duration bySize = TIME_PER_LINE.multipliedBy(accepted.listing().lines());
    Duration fitting =
        ObjectUtils.min(longest, LEAST_TIMEOUT.plus(bySize).plus(taken.multipliedBy(2)));
    if (fitting.multipliedBy(2).compareTo(timeout) < 0
        || timeout.multipliedBy(2).compareTo(fitting) < 0) {
      timeout = fitting;
      seat(size());
    }
  }

  int size() {
    return judges.size();
  }

  /** How many drafts have gone to a device. */
  int trials() {
    return trials;
  }

  boolean hasRejected(Draft draft) {
    return !verdicts.getOrDefault(keyOf(draft), true);
  }

  /** Keeps a draft from being accepted again, so that edits cannot go round in a circle. */
  void retire(Draft draft) {
    verdicts.put(keyOf(draft), false);
  }

  /** For when the failure has come to mean less. */
  void forgetRejections() {
    verdicts.clear();
  }

  /** The index of the first draft that fails alike, or -1. */
  int firstFailing(List<Draft> drafts) {
    Instant start = Instant.now();
    List<CompletableFuture<Boolean>> pending = new ArrayList<>();
    for (Draft draft : drafts) {
      Failure.Judge judge = judges.get(pending.size());
      Boolean known = verdicts.get(keyOf(draft));
      trials += known == null ? 1 : 0;
      pending.add(
          known != null
              ? CompletableFuture.completedFuture(known)
              : CompletableFuture.supplyAsync(
                  () -> Task.onDeepStack(() -> ask(judge, draft)),
                  work -> new Thread(work, "bardiag-reduce").start()));
    }
    List<Boolean> results = pending.stream().map(CompletableFuture::join).toList();
    for (int i = 0; i < drafts.size(); i++) {
      verdicts.put(keyOf(drafts.get(i)), results.get(i));
    }
    int first = results.indexOf(true);
    if (first >= 0) {
      adaptTimeout(drafts.get(first), Duration.between(start, Instant.now()));
    }
    return first;
  }

  private static boolean ask(Failure.Judge judge, Draft draft) {
    try {
      return judge.failsAlike(draft);
    } catch (LocatedException unusable) {
      return false;
    }
  }

  /** A digest, since thousands of large sources would fill the heap. */
  private static UUID keyOf(Draft draft) {
    return UUID.nameUUIDFromBytes(draft.identity().getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public void close() {
    judges.forEach(Failure.Judge::close);
  }
}
