package org.bardiag.uniformity;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What comes round to a loop's top, gathered over all passes through its function. */
final class LoopHead {
  /** This loop's number among a cohort's marks. */
  final int mark;

  private final BitSet changedSlots = new BitSet();
  private @Nullable Cohort around;

  LoopHead(int mark) {
    this.mark = mark;
  }

  BitSet openTests() {
    return around == null ? new BitSet() : around.open;
  }

  /** The cohort at the top in any iteration, given the one that enters there. */
  @Nullable Cohort widen(@Nullable Cohort entering) {
    if (around == null) {
      return entering;
    }
    Cohort top = entering == null ? new Cohort(around.slots.length) : entering;
    for (int slot = changedSlots.nextSetBit(0);
        slot >= 0;
        slot = changedSlots.nextSetBit(slot + 1)) {
      top.slots[slot] = top.slots[slot].join(around.slots[slot]).fresh();
    }
    top.addHistoryOf(around);
    return top;
  }

  /** Adds a cohort that goes round, and tells whether that taught us anything. */
  boolean absorb(Cohort back, @Nullable Cohort entering) {
    boolean grew = around == null;
    around = around == null ? new Cohort(back.slots.length) : around;
    for (int slot = 0; slot < back.slots.length; slot++) {
      if (entering == null || entering.slots[slot] != back.slots[slot]) {
        Value before = around.slots[slot];
        around.slots[slot] = before.join(back.slots[slot]);
        grew |= !changedSlots.get(slot) || around.slots[slot] != before;
        changedSlots.set(slot);
      }
    }
    return around.addHistoryOf(back) || grew;
  }
}
