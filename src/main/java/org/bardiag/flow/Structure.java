package org.bardiag.flow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.bardiag.analysis.Body;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.syntax.TranslationUnit;
import org.jspecify.annotations.Nullable;

/** The control structure of a body: where each jump goes, and what lies around each statement. */
final class Structure {
  private final TranslationUnit unit;
  private final Map<Node, Node> parents = new IdentityHashMap<>();
  private final Map<Node, Enclosing> tests = new IdentityHashMap<>();

  /** For a jump, its loop, switch, label or function body; for a case label, its switch. */
  private final Map<Node, Node> partners = new IdentityHashMap<>();

  private final Map<Node, List<Stmt.Case>> cases = new IdentityHashMap<>();
  private final Map<Node, List<Stmt.Goto>> gotos = new IdentityHashMap<>();
  private final Set<Node> entered = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Node> left = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Stmt.Label> labels = new ArrayList<>();
  private final List<Stmt.Goto> allGotos = new ArrayList<>();
  private final NavigableSet<Integer> siteTokens = new TreeSet<>();
  private final NavigableSet<Integer> splitTokens = new TreeSet<>();

  private record Around(
      Node function, @Nullable Node loop, @Nullable Node selection, @Nullable Node breakable) {}

  Structure(TranslationUnit unit, Body body) {
    this.unit = unit;
    visit(body.block(), null, new Around(body.block(), null, null, null));
    connectGotos();
    for (Expr.Call call : body.siteCalls()) {
      siteTokens.add(call.span().end() - 1);
    }
    splitTokens.addAll(siteTokens);
    partners.forEach(this::noteExit);
    partners.forEach(this::noteEntry);
  }

  private void visit(Node node, @Nullable Enclosing enclosing, Around around) {
    if (node instanceof Expr.Deferred || node instanceof Expr.Unevaluated) {
      return;
    }
    Enclosing inner = isTest(node) ? new Enclosing(node, enclosing) : enclosing;
    if (inner != null && (node instanceof Stmt || isTest(node))) {
      tests.put(node, inner);
    }
    note(node, around);
    Around inside = around;
    if (node instanceof Stmt.Loop) {
      inside = new Around(around.function(), node, around.selection(), node);
    } else if (node instanceof Stmt.Switch) {
      inside = new Around(around.function(), around.loop(), node, node);
    }
    for (Node child : node.children()) {
      parents.put(child, node);
      visit(child, inner, inside);
    }
  }

  private static boolean isTest(Node node) {
    return node instanceof Stmt.If
        || node instanceof Stmt.Switch
        || node instanceof Stmt.Loop
        || node instanceof Expr.Conditional
        || (node instanceof Expr.Binary binary && binary.isLogical());
  }

  private void note(Node node, Around around) {
    if (node instanceof Stmt.Return) {
      partners.put(node, around.function());
    } else if (node instanceof Stmt.Break) {
      partners.put(node, required(around.breakable(), node));
    } else if (node instanceof Stmt.Continue) {
      partners.put(node, required(around.loop(), node));
    } else if (node instanceof Stmt.Case label) {
      Node selection = required(around.selection(), node);
      partners.put(node, selection);
      cases.computeIfAbsent(selection, unused -> new ArrayList<>()).add(label);
    } else if (node instanceof Stmt.Label label) {
      labels.add(label);
    } else if (node instanceof Stmt.Goto jump) {
      allGotos.add(jump);
    }
  }

  private void connectGotos() {
    Map<String, List<Stmt.Label>> byName = new HashMap<>();
    for (Stmt.Label label : labels) {
      byName.computeIfAbsent(label.name(), unused -> new ArrayList<>()).add(label);
    }
    for (Stmt.Goto jump : allGotos) {
      Node label = required(nearest(byName.getOrDefault(jump.label(), List.of()), jump), jump);
      partners.put(jump, label);
      gotos.computeIfAbsent(label, unused -> new ArrayList<>()).add(jump);
    }
  }

  /** With {@code __label__}, several blocks may each have a label of the same name. */
  private @Nullable Node nearest(List<Stmt.Label> candidates, Stmt.Goto jump) {
    if (candidates.size() == 1) {
      return candidates.get(0);
    }
    for (Node around = parents.get(jump); around != null; around = parents.get(around)) {
      for (Stmt.Label label : candidates) {
        if (around.span().contains(label.span())) {
          return label;
        }
      }
    }
    return null;
  }

  private Node required(@Nullable Node partner, Node node) {
    if (partner == null) {
      throw new InconclusiveException(
          unit.position(node.span()), "this statement has nothing that it could belong to");
    }
    return partner;
  }

  /** A statement expression that a jump leaves is taken apart like one that holds a site. */
  private void noteExit(Node jump, Node partner) {
    Node around = parents.get(jump);
    for (;
        around != null && !around.span().contains(partner.span());
        around = parents.get(around)) {
      if (around instanceof Expr.Statements) {
        splitTokens.add(around.span().start());
      } else if (around instanceof Stmt.Loop) {
        left.add(around);
      }
    }
  }

  /**
   * Jumps backwards or into a loop can make a cycle with two entries, on which PoCL crashes. In
   * lockstep form every loop has one, so such labels are taken apart even with no site near.
   */
  private void noteEntry(Node node, Node partner) {
    if (!(node instanceof Stmt.Goto || node instanceof Stmt.Case)) {
      return;
    }
    Node label = node instanceof Stmt.Goto ? partner : node;
    Span from = (node instanceof Stmt.Goto ? node : partner).span();
    boolean mayMakeCycle = label.span().start() < from.start();
    for (Node around = label;
        around != null && !around.span().contains(from);
        around = parents.get(around)) {
      if (around instanceof Stmt.Loop) {
        entered.add(around);
        mayMakeCycle = true;
      }
    }
    if (mayMakeCycle) {
      splitTokens.add(label.span().start());
    }
  }

  /** Whether a jump from outside the loop leads into it. */
  boolean isEntered(Stmt.Loop loop) {
    return entered.contains(loop);
  }

  /** Whether a jump leads from inside the loop to elsewhere than its end. */
  boolean isLeft(Stmt.Loop loop) {
    return left.contains(loop);
  }

  boolean hasSite(Span span) {
    return holds(siteTokens, span);
  }

  /** Whether the node cannot stay as it is written. */
  boolean mustSplit(@Nullable Node node) {
    return node != null && holds(splitTokens, node.span());
  }

  private static boolean holds(NavigableSet<Integer> tokens, Span span) {
    Integer next = tokens.ceiling(span.start());
    return next != null && next < span.end();
  }

  /** Null if the node is neither a jump nor a case label. */
  @Nullable Node partnerOf(Node node) {
    return partners.get(node);
  }

  @Nullable Node parentOf(Node node) {
    return parents.get(node);
  }

  /** The tests around a statement, starting with the node itself if it is one. */
  @Nullable Enclosing testsOf(Node node) {
    return tests.get(node);
  }

  List<Stmt.Case> casesOf(Stmt.Switch selection) {
    return cases.getOrDefault(selection, List.of());
  }

  List<Stmt.Label> labels() {
    return labels;
  }

  /** The gotos to a label, in source order. */
  List<Stmt.Goto> gotosTo(Node label) {
    return gotos.getOrDefault(label, List.of());
  }
}
