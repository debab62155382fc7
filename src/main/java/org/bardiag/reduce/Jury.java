package org.bardiag.reduce;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bardiag.check.Task;
import org.bardiag.source.LocatedException;

/** Tries a few drafts at once, each on a worker of its own, and none twice. */
final class Jury implements AutoCloseable {
  private final List<Failure.Judge> judges = new ArrayList<>();
  private final Map<UUID, Boolean> verdicts = new HashMap<>();
  private int trials;

  Jury(Failure failure, int jobs, Duration timeout) {
    for (int i = 0; i < jobs; i++) {
      judges.add(failure.newJudge(timeout));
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
    return results.indexOf(true);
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
