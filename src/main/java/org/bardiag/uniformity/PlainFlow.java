package org.bardiag.uniformity;

import org.bardiag.analysis.Symbol;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Follows a statement that stays as written. Within a compound one, order is ignored: a variable
 * takes on every value that is assigned to it, and the tests around each assignment.
 */
final class PlainFlow {
  private final Frame frame;
  private final Evaluator evaluator;

  PlainFlow(Frame frame, Evaluator evaluator) {
    this.frame = frame;
    this.evaluator = evaluator;
  }

  void follow(Stmt statement) {
    if (statement instanceof Stmt.Evaluate
        || statement instanceof Declaration
        || statement instanceof Stmt.Return) {
      visit(statement);
    } else {
      untilStable(statement, null);
    }
  }

  Value follow(Expr.Statements expression) {
    return untilStable(expression.block(), expression.result());
  }

  private Value untilStable(Stmt compound, @Nullable Expr result) {
    Variables variables = evaluator.variables;
    boolean outermost = variables.compound == null;
    if (outermost) {
      variables.compound = compound.span();
    }
    Value value;
    do {
      variables.grew &= !outermost;
      value = visitAll(compound, result);
    } while (outermost && variables.grew);
    if (outermost) {
      variables.compound = null;
    }
    return value;
  }

  private Value visitAll(Stmt compound, @Nullable Expr result) {
    if (result == null) {
      visit(compound);
      return Value.UNIFORM;
    }
    compound.children().subList(0, compound.children().size() - 1).forEach(this::visit);
    return evaluator.evaluate(result);
  }

  private void visit(@Nullable Node node) {
    Variables variables = evaluator.variables;
    if (node instanceof Expr expression) {
      evaluator.evaluate(expression);
    } else if (node instanceof Declaration declaration) {
      for (Declarator declarator : declaration.declarators()) {
        declare(declarator, declarator.initializer());
      }
    } else if (node instanceof Stmt.If choice) {
      guarded(choice, choice.test(), choice.then(), choice.otherwise());
    } else if (node instanceof Stmt.Switch selection) {
      guarded(selection, selection.test(), selection.body(), null);
    } else if (node instanceof Stmt.Loop loop) {
      loop(loop);
    } else if (node instanceof Stmt.Return jump) {
      variables.assignResult(evaluator.evaluate(jump.value()));
      variables.noteJump(variables.control());
    } else if (node instanceof Stmt.Break
        || node instanceof Stmt.Continue
        || node instanceof Stmt.Goto) {
      variables.noteJump(variables.control());
    } else if (node != null) {
      if (node instanceof Stmt.Asm) {
        variables.noteLocalWrite(null);
      }
      node.children().forEach(this::visit);
    }
  }

  /** Gives a variable its first value. */
  void declare(Declarator declarator, @Nullable Expr initializer) {
    Symbol variable = frame.meanings.symbolOf(declarator);
    if (variable != null && variable.isPrivate()) {
      evaluator.variables.assign(variable, evaluator.evaluate(initializer), true);
    }
  }

  private void loop(Stmt.Loop loop) {
    visit(loop.start());
    Value outer = evaluator.variables.guardBy(evaluator.evaluate(loop.test()));
    // The test runs again after each iteration, and so is under its own guard.
    guarded(loop, loop.test(), loop.body(), loop.step());
    evaluator.variables.guard = outer;
  }

  private void guarded(Stmt construct, @Nullable Expr test, Node first, @Nullable Node second) {
    Value decision = evaluator.evaluate(test);
    frame.analysis.noteTest(construct, decision);
    Value outer = evaluator.variables.guardBy(decision);
    visit(first);
    visit(second);
    evaluator.variables.guard = outer;
  }
}
