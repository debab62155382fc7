package org.bardiag.uniformity;

import java.util.BitSet;

/**
 * What we know of a value across the items of a cohort. Immutable. Each assignment stores a new
 * instance, so two cohorts that hold the same one have not changed the variable since they parted.
 */
final class Value {
  enum Level {
    UNIFORM,
    /** Read from one address by all items: uniform, unless a write races with the read. */
    SHARED,
    VARYING
  }

  /** The buffers that a pointer may point into. */
  enum Memory {
    NONE,
    READ_ONLY,
    WRITABLE
  }

  static final Value UNIFORM = new Value(Level.UNIFORM, Memory.NONE, new BitSet());
  static final Value VARYING = UNIFORM.at(Level.VARYING);

  final Level level;
  final Memory memory;

  /** The {@link Loads} that it depends on. */
  final BitSet loads;

  private Value(Level level, Memory memory, BitSet loads) {
    this.level = level;
    this.memory = memory;
    this.loads = loads;
  }

  Value at(Level other) {
    return new Value(other, memory, loads);
  }

  Value pointingTo(Memory other) {
    return other == memory ? this : new Value(level, other, loads);
  }

  Value dependingOn(BitSet others) {
    return new Value(level, memory, others);
  }

  Value withLoad(int load) {
    BitSet more = (BitSet) loads.clone();
    more.set(load);
    return dependingOn(more);
  }

  Value fresh() {
    return at(level);
  }

  boolean isUniform() {
    return level == Level.UNIFORM;
  }

  /** The least value that covers both; this very instance if it already does. */
  Value join(Value other) {
    BitSet all = Loads.union(loads, other.loads);
    Level higher = level.compareTo(other.level) >= 0 ? level : other.level;
    Memory wider = memory.compareTo(other.memory) >= 0 ? memory : other.memory;
    boolean same = higher == level && wider == memory && all.equals(loads);
    return same ? this : new Value(higher, wider, all);
  }
}
