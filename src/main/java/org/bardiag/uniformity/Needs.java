package org.bardiag.uniformity;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Function;
import org.bardiag.flow.Action;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Step;
import org.bardiag.syntax.Node;

/** What the analysis has found so far, over all the ways in which a kernel calls its functions. */
final class Needs {
  /** The sites and loops at which the group may be split. */
  final Set<Step> votes = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The sites whose shared arguments may differ. */
  final Set<Step> comparisons = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The loops that an item may go round without arriving at a site. */
  final Set<Step> loopsThatMaySkipSites = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The actions in which a value comes to vary only by the path that an item takes. */
  final Set<Action> varyingByPath = Collections.newSetFromMap(new IdentityHashMap<>());

  /** For each site, the loads for which it may be the next barrier. */
  final Map<Step, BitSet> pendingLoads = new IdentityHashMap<>();

  /** For each function, the loads that it or its callees make. */
  final Map<Function, BitSet> executedLoads = new HashMap<>();

  /** How far from uniform each construct's test may be. */
  final Map<Node, Value.Level> levels = new IdentityHashMap<>();

  /** For a jump that splits nothing itself, the last one that took other items past it. */
  final Map<Jump, Jump> splitEarlierBy = new IdentityHashMap<>();
}
