package org.bardiag.sweep;

import java.util.ArrayList;
import java.util.List;

/** What a walk through a kernel met. Two walks of one kernel list the same places, in order. */
final class Footprint {
  /** A {@code <}, {@code <=}, {@code >} or {@code >=}. */
  record Comparison(Estimate left, Estimate right) {}

  private final List<Estimate> accesses = new ArrayList<>();
  private final List<Estimate> divisors = new ArrayList<>();
  private final List<Comparison> comparisons = new ArrayList<>();
  private boolean complete = true;

  void access(Estimate pointer) {
    accesses.add(pointer);
  }

  /** A divisor or a loop's step. */
  void needsNonZero(Estimate value) {
    divisors.add(value);
  }

  void compare(Estimate left, Estimate right) {
    comparisons.add(new Comparison(left, right));
  }

  /** Notes that some code was not walked. */
  void leaveIncomplete() {
    complete = false;
  }

  boolean isComplete() {
    return complete;
  }

  List<Comparison> comparisons() {
    return comparisons;
  }

  long overruns() {
    return accesses.stream()
        .filter(
            at ->
                at.isPointer()
                    && at.extents().get(0) > 0
                    && (at.low() < 0 || at.high() >= at.extents().get(0)))
        .count();
  }

  /**
   * Whether this launch is as safe as {@code given}. The walk follows few guards, so a subscript
   * that was already beyond its array may stay as far beyond.
   *
   * @param guarded whether a guard is known to keep subscripts from going negative
   */
  boolean isAsSafeAs(Footprint given, boolean guarded) {
    for (int i = 0; i < accesses.size(); i++) {
      Estimate now = accesses.get(i);
      Estimate before = given.accesses.get(i);
      double last = Math.max(before.high(), now.isPointer() ? now.extents().get(0) - 1 : 0);
      if (now.high() > last || (!guarded && now.low() < 0 && before.low() >= 0)) {
        return false;
      }
    }
    for (int i = 0; i < divisors.size(); i++) {
      if (divisors.get(i).isZero() && !given.divisors.get(i).isZero()) {
        return false;
      }
    }
    return true;
  }
}
