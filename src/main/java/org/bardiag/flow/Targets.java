package org.bardiag.flow;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;

/**
 * Gives the places that the user's jumps go to their targets, and finds the jumps that need one.
 */
final class Targets {
  private final Structure structure;
  private final GotoLoops gotoLoops;
  private final Draft draft;
  private final Map<Node, Target> at = new IdentityHashMap<>();
  private final Map<Node, Target> continuing = new IdentityHashMap<>();

  Targets(Structure structure, GotoLoops gotoLoops, Draft draft) {
    this.structure = structure;
    this.gotoLoops = gotoLoops;
    this.draft = draft;
  }

  /** The target at a label, or just after any other statement. */
  Target of(Node node) {
    return at.computeIfAbsent(node, unused -> draft.newTarget());
  }

  Target continuing(Node loop) {
    return continuing.computeIfAbsent(loop, unused -> draft.newTarget());
  }

  /** The targets by which a label is reached from outside {@code inside}. */
  Set<Target> reaching(Stmt label, Span inside) {
    Set<Target> found = new LinkedHashSet<>();
    Node selection = structure.partnerOf(label);
    if (selection != null && !inside.contains(selection.span())) {
      found.add(of(label));
    }
    for (Stmt.Goto jump : structure.gotosTo(label)) {
      if (!inside.contains(jump.span())) {
        found.add(targetOf(jump, label));
      }
    }
    return found;
  }

  private Target targetOf(Node jump, Node partner) {
    Target back = gotoLoops.backTargetOf(jump);
    if (back != null) {
      return back;
    }
    return jump instanceof Stmt.Continue ? continuing(partner) : of(partner);
  }

  /** The statement as an action, with the jumps that cross its border. */
  Action.Plain plain(Span directives, Stmt statement) {
    Span span = statement.span();
    List<Jump> exits = new ArrayList<>();
    List<Action.Entry> entries = new ArrayList<>();
    statement.forEach(
        node -> {
          Node partner = structure.partnerOf(node);
          if (node instanceof Stmt.Label || node instanceof Stmt.Case) {
            for (Target target : reaching((Stmt) node, span)) {
              entries.add(new Action.Entry((Stmt) node, target));
            }
          } else if (partner != null && !span.contains(partner.span())) {
            exits.add(targetOf(node, partner).newJump(node, structure.testsOf(node)));
          }
        });
    return new Action.Plain(directives, statement, exits, entries);
  }
}
