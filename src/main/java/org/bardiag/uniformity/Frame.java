package org.bardiag.uniformity;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.analysis.Meanings;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Temp;
import org.bardiag.syntax.Expr;

/** The analysis of one function for one combination of arguments, and what its callers learn. */
final class Frame {
  final KernelAnalysis analysis;
  final Meanings meanings;
  final Map<Expr, Temp> replaced;

  /** The jumps that decide who reaches a site, with the loads that feed them. */
  final Map<Jump, BitSet> deciders = new IdentityHashMap<>();

  final BitSet escapedLoads = new BitSet();
  final BitSet executedLoads = new BitSet();

  /** The items at the function's end. Until that is known, nothing is: as for a recursive call. */
  Cohort exit = new Cohort(1);

  Frame(KernelAnalysis analysis, Meanings meanings, Map<Expr, Temp> replaced) {
    this.analysis = analysis;
    this.meanings = meanings;
    this.replaced = replaced;
    exit.slots[0] = Value.VARYING;
    exit.marks.set(Cohort.FUNCTION_MARK);
    exit.pendingLoads.set(Loads.OF_CALLER);
  }

  void decides(Jump jump, BitSet loads) {
    if (!loads.isEmpty()) {
      deciders.merge(jump, loads, Loads::union);
    }
  }

  /** Applies a finished call to the caller's frame and cohort, and returns its result. */
  Value returnTo(Frame caller, Cohort cohort, List<Value> arguments) {
    new IdentityHashMap<>(deciders)
        .forEach((jump, loads) -> caller.decides(jump, Loads.substitute(loads, arguments)));
    caller.escapedLoads.or(Loads.substitute(escapedLoads, arguments));
    caller.executedLoads.or(executedLoads);
    if (!exit.marks.get(Cohort.FUNCTION_MARK)) {
      cohort.passSite();
    }
    if (!exit.pendingLoads.get(Loads.OF_CALLER)) {
      cohort.pendingLoads.clear();
    }
    cohort.pendingLoads.or(Loads.reads(exit.pendingLoads));
    Value result = exit.slots[exit.resultSlot()];
    return result.dependingOn(Loads.substitute(result.loads, arguments));
  }
}
