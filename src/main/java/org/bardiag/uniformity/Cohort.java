package org.bardiag.uniformity;

import java.util.Arrays;
import java.util.BitSet;

/** The items that are on, or that wait for one target. */
final class Cohort {
  /** The test that stands for whatever split the group before the function was called. */
  static final int CALLERS_TEST = 0;

  /** The mark that stands for the whole function, which its callers want to know about. */
  static final int FUNCTION_MARK = 0;

  /** The private variables and temporaries by slot, and last the function's result. */
  final Value[] slots;

  /** The tests that may have sent other items of the group into another cohort. */
  final BitSet open = new BitSet();

  /** The loads that its items may have made since their last barrier. */
  final BitSet pendingLoads = new BitSet();

  /** The local memory that they may have written since then, as {@link LocalRaces} numbers it. */
  final BitSet pendingWrites = new BitSet();

  /** The loops in whose current iteration its items may not have passed a site yet. */
  final BitSet marks = new BitSet();

  /** When items last joined it, by the count of {@link Cohorts}. */
  int joinedAt;

  Cohort(int slots) {
    this.slots = new Value[slots];
    Arrays.fill(this.slots, Value.UNIFORM);
  }

  Cohort copy() {
    Cohort copy = new Cohort(slots.length);
    System.arraycopy(slots, 0, copy.slots, 0, slots.length);
    copy.addHistoryOf(this);
    return copy;
  }

  /** Takes on the other's open tests, pending accesses and marks; true if any was new. */
  boolean addHistoryOf(Cohort other) {
    int before = historySize();
    open.or(other.open);
    pendingLoads.or(other.pendingLoads);
    pendingWrites.or(other.pendingWrites);
    marks.or(other.marks);
    return historySize() != before;
  }

  private int historySize() {
    return open.cardinality()
        + pendingLoads.cardinality()
        + pendingWrites.cardinality()
        + marks.cardinality();
  }

  /** Past a site, the cohort is the whole group or empty. */
  void passSite() {
    open.clear();
    marks.clear();
  }

  int resultSlot() {
    return slots.length - 1;
  }
}
