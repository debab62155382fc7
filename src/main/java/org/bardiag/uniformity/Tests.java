package org.bardiag.uniformity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.flow.Jump;

/**
 * The tests of one function that may split a cohort. Each goes by the first jump that it decides.
 */
final class Tests {
  private final Map<Jump, Integer> numbers = new IdentityHashMap<>();
  private final List<List<Jump>> jumps = new ArrayList<>(List.of(List.of()));
  private final List<Value> values = new ArrayList<>(List.of(Value.UNIFORM));
  private boolean grew;

  int note(List<Jump> decided, Value value) {
    int number = numbers.computeIfAbsent(decided.get(0), unused -> jumps.size());
    if (number == jumps.size()) {
      jumps.add(decided);
      values.add(Value.UNIFORM);
    }
    Value before = values.get(number);
    values.set(number, before.join(value.pointingTo(Value.Memory.NONE)));
    grew |= values.get(number) != before;
    return number;
  }

  /** Whether any test's value has grown since this was last asked. */
  boolean grew() {
    boolean answer = grew;
    grew = false;
    return answer;
  }

  List<Jump> jumpsOf(int number) {
    return jumps.get(number);
  }

  Value valueOf(int number) {
    return values.get(number);
  }

  /** What may have parted the items of two cohorts. */
  Value openInBoth(BitSet first, BitSet second) {
    Value split = Value.UNIFORM;
    for (int test = first.nextSetBit(0); test >= 0; test = first.nextSetBit(test + 1)) {
      if (second.get(test)) {
        split = split.join(values.get(test));
      }
    }
    return split;
  }
}
