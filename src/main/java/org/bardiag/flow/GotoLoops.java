package org.bardiag.flow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loops that backward gotos make. Such a loop spans whole statements of one block, from
 * the one that holds the label to the one that holds the goto.
 *
 * <p>All gotos that go back over a site to one label share a loop, as {@code continue}s would. One
 * that goes back over no site is a loop of its own, which items leave before they meet again.
 */
final class GotoLoops {
  /** A loop; its gotos go to {@code back}. */
  record GotoLoop(Span span, Stmt.Goto lastGoto, Target back) {}

  private final Structure structure;
  private final Map<Node, List<GotoLoop>> byLastStatement = new IdentityHashMap<>();
  private final Map<Node, Target> backTargets = new IdentityHashMap<>();

  GotoLoops(Structure structure, Draft draft) {
    this.structure = structure;
    for (Stmt.Label label : structure.labels()) {
      Target shared = null;
      List<Stmt.Goto> gotos = structure.gotosTo(label);
      for (int i = gotos.size() - 1; i >= 0 && isBackward(gotos.get(i), label); i--) {
        Stmt.Goto jump = gotos.get(i);
        Node first = holderOf(label, jump);
        Node last = holderOf(jump, label);
        Span span = first.span().through(last.span());
        boolean overSite = structure.hasSite(span);
        Target back = overSite && shared != null ? shared : draft.newTarget();
        if (!overSite || shared == null) {
          byLastStatement
              .computeIfAbsent(last, unused -> new ArrayList<>())
              .add(new GotoLoop(span, jump, back));
        }
        shared = overSite ? back : shared;
        backTargets.put(jump, back);
      }
    }
    for (List<GotoLoop> loops : byLastStatement.values()) {
      loops.sort(Comparator.comparingInt(loop -> -loop.span().start()));
    }
  }

  private static boolean isBackward(Stmt.Goto jump, Stmt.Label label) {
    return jump.span().start() > label.span().start();
  }

  /** The statement with {@code node} in the innermost block that also holds {@code other}. */
  private Node holderOf(Node node, Node other) {
    Node holder = node;
    Node parent = Objects.requireNonNull(structure.parentOf(holder));
    while (!(parent instanceof Stmt.Block && parent.span().contains(other.span()))) {
      holder = parent;
      parent = Objects.requireNonNull(structure.parentOf(holder));
    }
    return holder;
  }

  boolean isEmpty() {
    return backTargets.isEmpty();
  }

  /** The loops that end with this statement, innermost first. */
  List<GotoLoop> endingAt(Stmt statement) {
    return byLastStatement.getOrDefault(statement, List.of());
  }

  /** Null unless the jump is a backward goto. */
  @Nullable Target backTargetOf(Node jump) {
    return backTargets.get(jump);
  }
}
