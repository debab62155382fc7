package org.bardiag.uniformity;

import java.util.HashMap;
import java.util.Map;
import org.bardiag.analysis.Symbol;
import org.bardiag.syntax.Span;
import org.jspecify.annotations.Nullable;

/** Reads and assigns one cohort's private variables, during one action. */
final class Variables {
  private final Frame frame;
  private final Cohort cohort;

  /** The variables of a compound statement share slots, so they are kept apart from those. */
  private final Map<Symbol, Value> inner = new HashMap<>();

  /** The compound statement being followed. Order counts for nothing in it, so values only grow. */
  @Nullable Span compound;

  /** What decides whether the current code runs; null if it always does. */
  @Nullable Value guard;

  /** What decides the jumps in the compound statement, on which all its effects then depend. */
  Value jumps = Value.UNIFORM;

  boolean grew;

  /** Whether a value has come to vary only by the path that an item took. */
  boolean variesByPath;

  Variables(Frame frame, Cohort cohort) {
    this.frame = frame;
    this.cohort = cohort;
  }

  Value control() {
    return guard == null ? jumps : guard.join(jumps);
  }

  /** Makes the following code depend on {@code test}, and returns the guard to restore after it. */
  @Nullable Value guardBy(Value test) {
    Value outer = guard;
    Value decision = test.pointingTo(Value.Memory.NONE);
    guard = outer == null ? decision : outer.join(decision);
    return outer;
  }

  void noteJump(Value decision) {
    Value before = jumps;
    jumps = jumps.join(decision);
    grew |= jumps != before;
  }

  Value read(Symbol variable) {
    if (variable.escapes()) {
      return Value.VARYING.withLoad(Loads.ESCAPED);
    }
    return isInner(variable)
        ? inner.getOrDefault(variable, Value.UNIFORM)
        : cohort.slots[variable.slot()];
  }

  Value read(int slot) {
    return cohort.slots[slot];
  }

  /** Assigns the variable, or only a part of it. */
  void assign(Symbol variable, Value value, boolean whole) {
    if (variable.escapes()) {
      escape(value);
    } else if (isInner(variable)) {
      inner.put(variable, grow(read(variable), value));
    } else {
      assign(variable.slot(), value, whole);
    }
  }

  void assign(int slot, Value value, boolean whole) {
    boolean certain = whole && guard == null && compound == null;
    cohort.slots[slot] = (certain ? value : grow(cohort.slots[slot], value)).fresh();
  }

  void assignResult(Value value) {
    assign(cohort.resultSlot(), value, true);
  }

  /** Notes a value that is stored where we do not follow it. */
  void escape(Value value) {
    frame.escapedLoads.or(value.join(control()).loads);
  }

  void noteLoad(int load) {
    cohort.pendingLoads.set(load);
    frame.executedLoads.set(load);
  }

  /** Notes a write to a variable in local memory or, for null, to anywhere in it. */
  void noteLocalWrite(@Nullable Symbol variable) {
    cohort.pendingWrites.set(frame.analysis.races.numberOf(variable));
  }

  private Value grow(Value before, Value value) {
    Value after = before.join(value).join(control());
    grew |= after != before;
    variesByPath |=
        after.level == Value.Level.VARYING && before.join(value).level != Value.Level.VARYING;
    return after;
  }

  private boolean isInner(Symbol variable) {
    return compound != null
        && compound.start() <= variable.token()
        && variable.token() < compound.end();
  }
}
