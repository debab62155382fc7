package org.bardiag.rewrite;

import java.util.List;
import java.util.function.Predicate;
import org.bardiag.analysis.Meanings;
import org.bardiag.flow.Action;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.AddressSpace;
import org.jspecify.annotations.Nullable;

/**
 * Picks the runs that need the guard {@code on_apart}: those in which items may come to differ by
 * the path that they take, or by a race. A CPU's compiler can take such a result to be uniform. The
 * other runs do without, since the guard keeps PoCL from vectorising them.
 */
final class Guards {
  private final KernelPlan plan;
  private final Meanings meanings;

  Guards(KernelPlan plan, Meanings meanings) {
    this.plan = plan;
    this.meanings = meanings;
  }

  boolean mustStandApart(List<Action> run) {
    if (!plan.checks.any()) {
      // No verdict is at stake, so only the surest cases are worth the cost.
      return run.stream().anyMatch(plan.checks::variesByPath);
    }
    boolean splits = false;
    boolean leavesTrace = false;
    for (Action action : run) {
      if (holds(action.code(), this::isOpaque)) {
        return true;
      }
      splits |= holds(action.code(), plan.checks::maySplit);
      splits |= action instanceof Action.Dispatch;
      splits |=
          action instanceof Action.Branch branch && plan.checks.maySplit(branch.jump().origin());
      leavesTrace |=
          !(action instanceof Action.Plain)
              || action.mayJump()
              || holds(action.code(), this::setsPrivate);
    }
    return splits && leavesTrace;
  }

  private boolean isOpaque(Node node) {
    return (node instanceof Expr.Call call && !meanings.isBuiltin(call))
        || (node instanceof Expr location && plan.watchAt.containsKey(location));
  }

  private boolean setsPrivate(Node node) {
    Expr changed = node instanceof Expr expression ? expression.changed() : null;
    if (changed == null) {
      return false;
    }
    AddressSpace space = meanings.qualifiedTypeOf(changed).space();
    return space != AddressSpace.LOCAL && space != AddressSpace.GLOBAL;
  }

  private static boolean holds(@Nullable Node node, Predicate<Node> wanted) {
    return node != null
        && (wanted.test(node) || node.children().stream().anyMatch(child -> holds(child, wanted)));
  }
}
