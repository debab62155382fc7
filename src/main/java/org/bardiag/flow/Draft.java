package org.bardiag.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.syntax.Expr;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** A routine while it is being built. */
final class Draft {
  final List<Target> targets = new ArrayList<>();
  final Map<Expr, Temp> replaced = new IdentityHashMap<>();
  final Set<Integer> constTokens = new HashSet<>();
  StepList steps = new StepList();
  int liveSlots;
  int slots;

  private int temps;

  Draft(int userSlots) {
    liveSlots = userSlots;
    slots = userSlots;
  }

  Target newTarget() {
    Target target = new Target();
    targets.add(target);
    return target;
  }

  Temp newTemp(Type type, @Nullable Expr like) {
    Temp temp = new Temp(++temps, liveSlots++, type, like);
    slots = Math.max(slots, liveSlots);
    if (!temp.isVoid()) {
      steps.hoist(new Step.DeclareTemp(temp));
    }
    return temp;
  }

  /** The steps that {@code builder} adds, as a list of their own. */
  List<Step> collect(Runnable builder) {
    StepList outer = steps;
    steps = new StepList();
    builder.run();
    List<Step> collected = steps.takeFrom(0);
    steps = outer;
    return collected;
  }

  void resume(Target target) {
    steps.add(new Step.Resume(target));
  }
}
