package org.bardiag.random;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.bardiag.random.Op.Label;

/** What the code at one point of a function can see and jump to. */
final class Scope {
  /** The labels that a switch has so far. The key {@link #DEFAULT} stands for {@code default}. */
  static final class Cases {
    static final int DEFAULT = 3;
    final Map<Integer, Label> labels = new HashMap<>();
  }

  /** A target of {@code break} or {@code continue}, and whether items get there apart anyway. */
  record Target(Label label, boolean varying) {}

  final List<Variable> visible = new ArrayList<>();

  /** The visible variables that an inner declaration may hide. */
  final List<Variable> outer = new ArrayList<>();

  int depth;

  /** Whether a per-item test is meant to decide who gets here. */
  boolean varying;

  // Each is null where there is none.
  Target breakTarget;
  Target continueTarget;
  Cases cases;

  Scope inner(boolean underVaryingTest) {
    Scope inner = new Scope();
    inner.visible.addAll(visible);
    inner.outer.addAll(visible);
    inner.depth = depth + 1;
    inner.varying = varying || underVaryingTest;
    inner.breakTarget = breakTarget;
    inner.continueTarget = continueTarget;
    inner.cases = cases;
    return inner;
  }

  List<Variable> variables(Predicate<Variable> wanted) {
    return visible.stream().filter(wanted).toList();
  }
}
