package org.bardiag.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bardiag.flow.Jump;
import org.bardiag.report.Finding.Construct;
import org.bardiag.report.Finding.Exit;
import org.bardiag.rewrite.SiteTable.Blame;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.uniformity.Checks;

/** Describes the constructs that a report blames. */
final class Blames {
  private final TranslationUnit unit;
  private final Checks checks;

  Blames(TranslationUnit unit, Checks checks) {
    this.unit = unit;
    this.checks = checks;
  }

  Blame of(Jump jump) {
    Node blamed = checks.blame(jump);
    Exit exit = exitOf(jump.origin(), blamed);
    if (blamed instanceof Stmt.If choice) {
      return at(head(choice.span().start(), choice.test()), Construct.IF, exit);
    } else if (blamed instanceof Stmt.Switch selection) {
      return at(head(selection.span().start(), selection.test()), Construct.SWITCH, exit);
    } else if (blamed instanceof Stmt.Loop loop) {
      Span body = loop.body().span();
      Span head =
          loop.testsFirst()
              ? new Span(loop.keyword(), body.start())
              : new Span(body.end(), loop.span().end() - 1);
      return at(head, Construct.LOOP, exit);
    } else if (blamed instanceof Expr operator) {
      return at(operator.children().get(0).span(), Construct.OPERATOR, exit);
    }
    return at(blamed.span(), Construct.JUMP, exit);
  }

  List<Blame> of(Checks.Watched watched) {
    Map<Integer, Blame> tests = new TreeMap<>();
    for (Jump jump : watched.decided()) {
      Blame test = of(jump);
      tests.put(test.token(), new Blame(test.place(), test.token(), test.construct(), Exit.BRANCH));
    }
    List<Blame> all = new ArrayList<>();
    all.add(at(watched.watch().read().span(), Construct.READ, Exit.BRANCH));
    all.addAll(tests.values());
    return all;
  }

  private Blame at(Span span, Construct construct, Exit exit) {
    return new Blame(unit.place(span), span.start(), construct, exit);
  }

  /** From a keyword through the parenthesis that closes its test. */
  private static Span head(int keyword, Expr test) {
    return new Span(keyword, test.span().end() + 1);
  }

  private static Exit exitOf(Node origin, Node blamed) {
    if (origin instanceof Stmt.Return) {
      return Exit.RETURN;
    } else if (origin instanceof Stmt.Continue) {
      return Exit.CONTINUE;
    } else if (origin instanceof Stmt.Goto) {
      return Exit.GOTO;
    }
    return origin instanceof Stmt.Break && !(blamed instanceof Stmt.Switch)
        ? Exit.BREAK
        : Exit.BRANCH;
  }
}
