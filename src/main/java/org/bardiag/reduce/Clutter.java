package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.reduce.Code.At;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;

/** Edits that remove needless braces, parentheses and empty statements. */
final class Clutter {
  private Clutter() {}

  static List<Edit> edits(Draft draft) {
    Code code = draft.code();
    List<Edit> edits = new ArrayList<>();
    for (At<Stmt> at : code.all(Stmt.class)) {
      if (at.node() instanceof Stmt.If choice
          && choice.otherwise() != null
          && Syntax.isEmpty(choice.otherwise())
          && !elseFollows(at, code)) {
        edits.add(Edit.delete(new Span(choice.then().span().end(), choice.span().end())));
      } else if (isNeedlessEmpty(at, code)) {
        edits.add(Edit.delete(at.span()));
      } else if (at.node() instanceof Stmt.Block block
          && Syntax.isBraced(block, code)
          && hasNeedlessBraces(block, at, code)) {
        edits.add(Edit.keep(Syntax.inside(at.span()), at.span()));
      }
    }
    for (At<Expr.Paren> at : code.all(Expr.Paren.class)) {
      if (isNeedless(at)) {
        edits.add(Edit.keep(at.node().inner().span(), at.span()));
      }
    }
    return edits;
  }

  private static boolean elseFollows(At<?> at, Code code) {
    return code.text(at.span().end()).equals("else");
  }

  /** A label needs a statement after it, and a declaration is none. */
  private static boolean isNeedlessEmpty(At<Stmt> at, Code code) {
    return Syntax.isEmpty(at.node())
        && Syntax.isBraced(at.parent(), code)
        && (!followsLabel(at, code) || nextIsStatement(at));
  }

  private static boolean followsLabel(At<?> at, Code code) {
    return code.text(at.span().start() - 1).equals(":");
  }

  private static boolean nextIsStatement(At<Stmt> at) {
    Node parent = at.parent();
    return parent != null
        && parent.children().stream()
            .filter(next -> next.span().start() >= at.span().end() && !Syntax.isEmpty((Stmt) next))
            .findFirst()
            .filter(next -> !(next instanceof Declaration))
            .isPresent();
  }

  private static boolean hasNeedlessBraces(Stmt.Block block, At<Stmt> at, Code code) {
    Node parent = at.parent();
    List<Stmt> inner = block.statements();
    if (!(parent instanceof Stmt) || inner.isEmpty()) {
      return false;
    }
    if (!Syntax.isBraced(parent, code)) {
      Stmt only = inner.get(0);
      return inner.size() == 1
          && !(only instanceof Declaration || Syntax.isEmpty(only) || parent instanceof Stmt.Switch)
          && !(elseFollows(at, code) && Syntax.holds(only, Stmt.If.class::isInstance));
    }
    for (Stmt statement : inner) {
      if (statement instanceof Declaration declaration) {
        for (Declarator declarator : declaration.declarators()) {
          if (code.count(declarator.text(), at.function().definition().span())
              > code.count(declarator.text(), block.span())) {
            return false;
          }
        }
      }
    }
    return !(followsLabel(at, code) && inner.get(0) instanceof Declaration);
  }

  private static boolean isNeedless(At<Expr.Paren> at) {
    Expr inner = at.node().inner();
    Node parent = at.parent();
    if (parent instanceof Expr.Unevaluated) {
      return false;
    }
    if (Syntax.isPrimary(inner) || parent instanceof Stmt) {
      return true;
    }
    boolean operandOfAnyRank =
        parent instanceof Declarator
            || parent instanceof Expr.InitList
            || ((parent instanceof Expr.Assign
                    || parent instanceof Expr.Call
                    || parent instanceof Expr.Index)
                && parent.span().start() != at.span().start());
    boolean comma = inner instanceof Expr.Binary binary && binary.operator().equals(",");
    return (operandOfAnyRank && !comma)
        || (inner instanceof Expr.Cast && parent instanceof Expr.Binary);
  }
}
