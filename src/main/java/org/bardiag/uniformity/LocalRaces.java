package org.bardiag.uniformity;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Symbol;
import org.bardiag.syntax.Expr;
import org.bardiag.types.AddressSpace;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reads of local memory that cannot race: nothing between the barrier before and the one
 * after may write what they read. Such a read needs no watch, and gives all items the same value.
 * Global memory never qualifies, since other groups write it when they like.
 */
final class LocalRaces {
  /** The number of a write that may reach any memory to which a pointer exists. */
  static final int THROUGH_POINTER = 0;

  /** The number of a write that may reach any local memory at all. */
  static final int UNFENCED = 1;

  private final Loads loads;
  private final Map<Symbol, Integer> numbers = new HashMap<>();
  private final BitSet reachableByPointer = new BitSet();
  private final BitSet racing = new BitSet();

  LocalRaces(Loads loads) {
    this.loads = loads;
    reachableByPointer.set(THROUGH_POINTER);
  }

  /** The number of a write to a variable by its name or, for null, through a pointer. */
  int numberOf(@Nullable Symbol variable) {
    if (variable == null) {
      return THROUGH_POINTER;
    }
    int number = numbers.computeIfAbsent(variable, unused -> numbers.size() + UNFENCED + 1);
    reachableByPointer.set(number, variable.escapes());
    return number;
  }

  /** Notes loads and writes that may happen with no barrier between them. */
  void noteInterval(BitSet pendingLoads, BitSet writes) {
    BitSet reads = Loads.reads(pendingLoads);
    for (int load = reads.nextSetBit(0); load >= 0; load = reads.nextSetBit(load + 1)) {
      int object = numberOf(loads.get(load).variable());
      boolean aliased =
          object == THROUGH_POINTER
              ? writes.intersects(reachableByPointer)
              : writes.get(THROUGH_POINTER) && reachableByPointer.get(object);
      if (aliased || writes.get(object) || writes.get(UNFENCED)) {
        racing.set(load);
      }
    }
  }

  /** Those of the loads that no interval has shown to race. */
  Set<Expr> safeAmong(BitSet executed) {
    Set<Expr> safe = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int load = executed.nextSetBit(0); load >= 0; load = executed.nextSetBit(load + 1)) {
      if (!racing.get(load) && loads.get(load).space() == AddressSpace.LOCAL) {
        safe.add(loads.get(load).read());
      }
    }
    return safe;
  }
}
