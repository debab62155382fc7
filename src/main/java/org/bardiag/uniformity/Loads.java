package org.bardiag.uniformity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.syntax.Expr;

/** Numbers the reads of shared values. A few low numbers stand for whole sets of them. */
final class Loads {
  /** Whatever was stored in a private variable whose address is taken. */
  static final int ESCAPED = 0;

  /** Whatever the function's callers have read since their last barrier. */
  static final int OF_CALLER = 1;

  private static final int FIRST_PARAMETER = 2;
  private static final int FIRST_READ = 64;

  private final List<Watch> reads = new ArrayList<>();
  private final Map<Expr, Integer> numbers = new IdentityHashMap<>();

  /** Stands for whatever feeds an argument. In a very long list, the last ones share a number. */
  static int ofParameter(int index) {
    return Math.min(FIRST_PARAMETER + index, FIRST_READ - 1);
  }

  int numberOf(Watch read) {
    Integer known = numbers.putIfAbsent(read.read(), FIRST_READ + reads.size());
    if (known != null) {
      return known;
    }
    reads.add(read);
    return FIRST_READ + reads.size() - 1;
  }

  Watch get(int number) {
    return reads.get(number - FIRST_READ);
  }

  /** The numbers that are real reads. */
  static BitSet reads(BitSet loads) {
    BitSet reads = (BitSet) loads.clone();
    reads.clear(0, FIRST_READ);
    return reads;
  }

  /** Translates a callee's set for its caller, whose arguments take the parameters' place. */
  static BitSet substitute(BitSet loads, List<Value> arguments) {
    BitSet result = (BitSet) loads.clone();
    result.clear(FIRST_PARAMETER, FIRST_READ);
    for (int i = 0; i < arguments.size(); i++) {
      if (loads.get(ofParameter(i))) {
        result.or(arguments.get(i).loads);
      }
    }
    return result;
  }

  /** Changes neither set, and may return one of them. */
  static BitSet union(BitSet first, BitSet second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    BitSet both = (BitSet) first.clone();
    both.or(second);
    return both;
  }
}
