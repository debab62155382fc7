package org.bardiag.reduce;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Delta debugging over the edits of a pass. It holds the smallest draft that has failed. */
final class Search {
  /** Some consecutive edits of a pass. */
  private record Window(int start, int size) {
    /** The next window of this size, or else the first of half the size; of size 0 at the end. */
    Window next(int edits) {
      return new Window(start + size, size).within(edits);
    }

    Window within(int edits) {
      return start < edits
          ? this
          : new Window(0, Math.min(size, edits) <= 1 ? 0 : (Math.min(size, edits) + 1) / 2);
    }
  }

  private final Jury jury;
  private final BooleanSupplier outOfTime;
  private final Consumer<Draft> onImproved;
  private Draft best;
  private Flaws flaws;
  private boolean dropsDeadCode;
  private Instant patienceEnds = Instant.MAX;
  private long patience = Long.MAX_VALUE;

  Search(Draft first, Jury jury, BooleanSupplier outOfTime, Consumer<Draft> onImproved) {
    this.jury = jury;
    this.outOfTime = outOfTime;
    this.onImproved = onImproved;
    best = first;
    flaws = new Flaws(first);
    jury.retire(first);
  }

  Draft best() {
    return best;
  }

  void forgetCause() {
    best = best.with(best.marks().withoutCause());
    jury.forgetRejections();
    jury.retire(best);
  }

  /** From now on drops dead code with every edit, unless the failure lies in such code. */
  void tryDroppingDeadCode() {
    dropsDeadCode = true;
    dropsDeadCode = DeadCode.edits(best).isEmpty() || oneByOne(draft -> List.of(Edit.NONE));
  }

  /** Stops dropping dead code with every edit, and tells whether that is a change. */
  boolean spareDeadCode() {
    boolean dropped = dropsDeadCode;
    dropsDeadCode = false;
    return dropped;
  }

  /**
   * Runs passes, but only until this many of their candidates have been rejected, or for so long.
   */
  void briefly(int rejections, Duration time, Runnable passes) {
    patienceEnds = Instant.now().plus(time);
    patience = rejections;
    passes.run();
    patienceEnds = Instant.MAX;
    patience = Long.MAX_VALUE;
  }

  /** Tries all the edits at once, then halves of them, and so on. Tells whether any was kept. */
  boolean inGroups(Function<Draft, List<Edit>> pass) {
    return run(pass, Integer.MAX_VALUE / 2);
  }

  /** For edits that are alternatives to each other. */
  boolean oneByOne(Function<Draft, List<Edit>> pass) {
    return run(pass, 1);
  }

  private boolean run(Function<Draft, List<Edit>> pass, int largestGroup) {
    boolean improved = false;
    List<Edit> edits = pass.apply(best);
    Window window = new Window(0, Math.min(largestGroup, edits.size()));
    while (window.size() > 0
        && patience > 0
        && Instant.now().isBefore(patienceEnds)
        && !outOfTime.getAsBoolean()) {
      List<Window> windows = new ArrayList<>();
      List<Draft> drafts = new ArrayList<>();
      for (;
          window.size() > 0 && drafts.size() < jury.size() && !outOfTime.getAsBoolean();
          window = window.next(edits.size())) {
        Draft draft =
            candidate(
                edits.subList(
                    window.start(), Math.min(edits.size(), window.start() + window.size())));
        if (draft != null
            && drafts.stream().noneMatch(other -> other.identity().equals(draft.identity()))) {
          windows.add(window);
          drafts.add(draft);
        }
      }
      int winner = jury.firstFailing(drafts);
      patience -= winner < 0 ? drafts.size() : winner;
      if (winner >= 0) {
        accept(drafts.get(winner));
        improved = true;
        edits = pass.apply(best);
        window = windows.get(winner).within(edits.size());
      }
    }
    return improved;
  }

  private void accept(Draft draft) {
    best = draft;
    flaws = new Flaws(draft);
    jury.retire(draft);
    onImproved.accept(draft);
  }

  /** The draft that these edits give, if it is worth a build. */
  private @Nullable Draft candidate(List<Edit> edits) {
    Draft draft = best.edited(edits);
    while (draft.marks().surviveIn(draft.code().tokens())) {
      List<Edit> tidying = dropsDeadCode ? DeadCode.edits(draft) : List.of();
      tidying = tidying.isEmpty() ? Clutter.edits(draft) : tidying;
      Draft tidier = tidying.isEmpty() ? draft : draft.edited(tidying);
      if (tidier.code().tokens().equals(draft.code().tokens())) {
        return new Flaws(draft).exceed(flaws) || jury.hasRejected(draft) ? null : draft;
      }
      draft = tidier;
    }
    return null;
  }
}
