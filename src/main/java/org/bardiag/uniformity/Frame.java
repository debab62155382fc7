package org.bardiag.uniformity;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.analysis.Meanings;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Temp;
import org.bardiag.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** The analysis of one function for one combination of arguments, and what its callers learn. */
final class Frame {
  final KernelAnalysis analysis;
  final Meanings meanings;
  final Map<Expr, Temp> replaced;

  /** The jumps that decide who reaches a site, with the loads that feed them. */
  final Map<Jump, BitSet> deciders = new IdentityHashMap<>();

  final BitSet escapedLoads = new BitSet();
  final BitSet executedLoads = new BitSet();

  /** For a function without sites, {@link Variables#variesByPath} of its body. */
  boolean variesByPath;

  /** The accesses between the function's start and its first barrier, if it may pass one. */
  private @Nullable Cohort untilFirstBarrier;

  /** The items at the function's end. Until that is known, nothing is: as for a recursive call. */
  Cohort exit = new Cohort(1);

  Frame(KernelAnalysis analysis, Meanings meanings, Map<Expr, Temp> replaced) {
    this.analysis = analysis;
    this.meanings = meanings;
    this.replaced = replaced;
    exit.slots[0] = Value.VARYING;
    exit.marks.set(Cohort.FUNCTION_MARK);
    exit.pendingLoads.set(Loads.OF_CALLER);
    exit.pendingWrites.set(LocalRaces.UNFENCED);
  }

  void decides(Jump jump, BitSet loads) {
    if (!loads.isEmpty()) {
      deciders.merge(jump, loads, Loads::union);
    }
  }

  /** Notes that the cohort's pending accesses are followed by a barrier, or by the kernel's end. */
  void endInterval(Cohort cohort) {
    analysis.races.noteInterval(cohort.pendingLoads, cohort.pendingWrites);
    if (cohort.pendingLoads.get(Loads.OF_CALLER)) {
      untilFirstBarrier = untilFirstBarrier == null ? new Cohort(0) : untilFirstBarrier;
      untilFirstBarrier.addHistoryOf(cohort);
    }
  }

  /** Applies a finished call to the caller's frame and cohort, and returns its result. */
  Value returnTo(Frame caller, Cohort cohort, List<Value> arguments) {
    new IdentityHashMap<>(deciders)
        .forEach((jump, loads) -> caller.decides(jump, Loads.substitute(loads, arguments)));
    caller.escapedLoads.or(Loads.substitute(escapedLoads, arguments));
    caller.executedLoads.or(executedLoads);
    if (untilFirstBarrier != null) {
      Cohort across = new Cohort(0);
      across.addHistoryOf(untilFirstBarrier);
      across.pendingLoads.clear(Loads.OF_CALLER);
      across.addHistoryOf(cohort);
      caller.endInterval(across);
    }
    if (!exit.marks.get(Cohort.FUNCTION_MARK)) {
      cohort.passSite();
    }
    if (!exit.pendingLoads.get(Loads.OF_CALLER)) {
      cohort.pendingLoads.clear();
      cohort.pendingWrites.clear();
    }
    cohort.pendingWrites.or(exit.pendingWrites);
    cohort.pendingLoads.or(Loads.reads(exit.pendingLoads));
    Value result = exit.slots[exit.resultSlot()];
    return result.dependingOn(Loads.substitute(result.loads, arguments));
  }
}
