package org.bardiag.uniformity;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.bardiag.flow.Target;
import org.jspecify.annotations.Nullable;

/** All cohorts at one point of a function, and the rules for splitting and merging them. */
final class Cohorts {
  /** Null where no item can be on. */
  @Nullable Cohort on;

  private final Tests tests;
  private final Map<Target, Cohort> waiting = new HashMap<>();

  /** Tests that stay open because items left an enclosing loop in an earlier iteration. */
  final Deque<BitSet> heldOpen = new ArrayDeque<>();

  private int jumps;

  Cohorts(Tests tests, Cohort entry) {
    this.tests = tests;
    on = entry;
  }

  /** The number of jumps so far, to compare with {@link Cohort#joinedAt}. */
  int now() {
    return jumps;
  }

  Collection<Cohort> waiting() {
    return waiting.values();
  }

  void send(Cohort leaving, Target target) {
    waiting.merge(target, leaving, this::merge).joinedAt = ++jumps;
  }

  @Nullable Cohort take(Target target) {
    return waiting.remove(target);
  }

  void resume(Target target) {
    Cohort resumed = take(target);
    if (resumed != null) {
      on = on == null ? resumed : merge(on, resumed);
      closeTests(on);
    }
  }

  /** A test is closed once all items that met it are in one cohort again. */
  void closeTests(Cohort cohort) {
    if (cohort.open.isEmpty()) {
      return;
    }
    BitSet elsewhere = new BitSet();
    elsewhere.set(Cohort.CALLERS_TEST);
    heldOpen.forEach(elsewhere::or);
    for (Cohort other : waiting.values()) {
      elsewhere.or(other.open);
    }
    cohort.open.and(elsewhere);
  }

  private Cohort merge(Cohort into, Cohort other) {
    Value split = tests.openInBoth(into.open, other.open);
    for (int slot = 0; slot < into.slots.length; slot++) {
      if (into.slots[slot] != other.slots[slot]) {
        into.slots[slot] = into.slots[slot].join(other.slots[slot]).join(split).fresh();
      }
    }
    into.addHistoryOf(other);
    return into;
  }
}
