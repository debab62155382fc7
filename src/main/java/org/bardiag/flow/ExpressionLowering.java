package org.bardiag.flow;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.analysis.SyncBuiltin;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Moves the barrier calls out of an expression, into steps of their own. The expression keeps its
 * shape, with temporaries in the place of what was moved, so its type and conversions stay the
 * compiler's business. Operands are evaluated from left to right, as Clang does it.
 */
final class ExpressionLowering {
  /** Lowers the statements of a statement expression, and then runs {@code last} in their scope. */
  interface BlockLowering {
    void lower(Stmt.Block block, List<Stmt> statements, Runnable last);
  }

  private final Meanings meanings;
  private final Structure structure;
  private final Draft draft;
  private final Harmless harmless;
  private final BlockLowering blocks;

  ExpressionLowering(
      Meanings meanings,
      Structure structure,
      Draft draft,
      Harmless harmless,
      BlockLowering blocks) {
    this.meanings = meanings;
    this.structure = structure;
    this.draft = draft;
    this.harmless = harmless;
    this.blocks = blocks;
  }

  /** Adds the steps after which {@code parenthesized} can be evaluated without a barrier. */
  void hoist(@Nullable Expr parenthesized) {
    if (parenthesized == null || !structure.mustSplit(parenthesized)) {
      return;
    }
    Expr expression = parenthesized.bare();
    if (expression instanceof Expr.Call call) {
      call(call);
    } else if (expression instanceof Expr.Binary binary) {
      binary(binary);
    } else if (expression instanceof Expr.Conditional choice) {
      conditional(choice);
    } else if (expression instanceof Expr.Assign assign) {
      inOrder(List.of(assign.value(), assign.target()));
    } else if (expression instanceof Expr.Statements statements) {
      statements(statements);
    } else if (expression instanceof Expr.Index index) {
      hoist(index.base());
      hoist(index.index());
    } else {
      List<Expr> operands = new ArrayList<>();
      for (Node child : expression.children()) {
        if (child instanceof Expr operand) {
          operands.add(operand);
        }
      }
      inOrder(operands);
    }
  }

  /** Evaluates an expression for its effects only. */
  void discard(@Nullable Expr expression) {
    hoist(expression);
    if (expression != null && !isReplaced(expression)) {
      store(expression, Type.Opaque.VOID, null);
    }
  }

  boolean isReplaced(Expr expression) {
    return draft.replaced.containsKey(expression.bare());
  }

  private void inOrder(List<Expr> operands) {
    int last = operands.size() - 1;
    while (last > 0 && !structure.mustSplit(operands.get(last))) {
      last--;
    }
    for (int i = 0; i <= last; i++) {
      Expr operand = operands.get(i);
      hoist(operand);
      Type type = meanings.qualifiedTypeOf(operand).value();
      boolean copyable =
          !(operand instanceof Expr.InitList || type instanceof Struct || isHandle(type));
      if (i < last && copyable) {
        capture(operand);
      }
    }
  }

  /** Whether the type is that of an image, sampler or pipe, which no variable can hold. */
  private static boolean isHandle(Type type) {
    return type instanceof Type.Opaque opaque
        && (opaque.isImage() || opaque.name().equals("sampler_t") || opaque.name().equals("pipe"));
  }

  /** Fixes a hoisted expression's value now, in a temporary of its own type. */
  private void capture(Expr expression) {
    if (!isReplaced(expression) && !harmless.test(expression)) {
      store(expression, inferredType(expression), expression);
    }
  }

  /** An unsuffixed literal is a double only on some devices, so the compiler must say. */
  private Type inferredType(Expr expression) {
    Type type = meanings.qualifiedTypeOf(expression).value();
    return type == Scalar.DOUBLE ? Type.Opaque.UNKNOWN : type;
  }

  private void store(Expr expression, Type type, @Nullable Expr like) {
    Temp temp = draft.newTemp(type, like);
    draft.steps.act(new Action.Store(temp, expression.bare()));
    draft.replaced.put(expression.bare(), temp);
  }

  private void call(Expr.Call call) {
    Function callee = meanings.calleeOf(call);
    SyncBuiltin builtin = meanings.syncOf(call);
    if (builtin != null) {
      sync(call, builtin);
    } else if (callee != null && callee.hasSites()) {
      invoke(call, callee);
    } else {
      inOrder(call.arguments());
    }
  }

  private void sync(Expr.Call call, SyncBuiltin builtin) {
    boolean staysInPlace = builtin.kind() == SyncBuiltin.Kind.GUARDED;
    for (int i = 0; i < call.arguments().size(); i++) {
      hoist(call.arguments().get(i));
      if (!staysInPlace || i >= builtin.firstShared()) {
        capture(call.arguments().get(i));
      }
    }
    Temp result =
        draft.newTemp(
            staysInPlace ? Type.Opaque.VOID : inferredType(call), call.arguments().get(0));
    draft.steps.add(new Step.Sync(call, builtin, result));
    if (!staysInPlace) {
      draft.replaced.put(call, result);
    }
  }

  private void invoke(Expr.Call call, Function callee) {
    List<Symbol> parameters = callee.body().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      Expr argument = call.arguments().get(i);
      Type type = parameters.get(i).type();
      hoist(argument);
      if (!isReplaced(argument) && !harmless.test(argument) && !isHandle(type)) {
        store(argument, type, argument);
        if (type instanceof Struct) {
          draft.constTokens.addAll(parameters.get(i).qualified().constTokens());
        }
      }
    }
    Temp result = draft.newTemp(callee.type().result(), null);
    draft.steps.add(new Step.Invoke(call, callee, result));
    draft.replaced.put(call, result);
  }

  private void binary(Expr.Binary binary) {
    Expr left = binary.left();
    if (!structure.mustSplit(binary.right())) {
      hoist(left);
    } else if (binary.operator().equals(",")) {
      discard(left);
      hoist(binary.right());
    } else if (binary.isLogical() && !(meanings.typeOf(binary) instanceof Type.Vector)) {
      decide(left);
      skipIf(binary, left, binary.operator().equals("||"), binary.right());
    } else {
      inOrder(List.of(left, binary.right()));
    }
  }

  private void conditional(Expr.Conditional choice) {
    Expr test = choice.test();
    Expr then = choice.then();
    if (!structure.mustSplit(then) && !structure.mustSplit(choice.otherwise())) {
      hoist(test);
    } else if (then == null) {
      hoist(test);
      capture(test);
      skipIf(choice, test, true, choice.otherwise());
    } else if (meanings.typeOf(test) instanceof Type.Vector) {
      inOrder(List.of(test, then, choice.otherwise()));
    } else {
      decide(test);
      skipIf(choice, test, false, then);
      skipIf(choice, test, true, choice.otherwise());
    }
  }

  /** Fixes a test's outcome. A vector that we took for a scalar fails to build here. */
  private void decide(Expr test) {
    hoist(test);
    if (!isReplaced(test)) {
      store(test, Scalar.BOOL, null);
    }
  }

  private void skipIf(Expr operator, Expr test, boolean when, Expr skipped) {
    if (structure.mustSplit(skipped)) {
      Target end = draft.newTarget();
      Jump jump = end.newJump(operator, structure.testsOf(operator));
      draft.steps.act(new Action.Branch(test, when, jump));
      hoist(skipped);
      draft.resume(end);
    }
  }

  private void statements(Expr.Statements statements) {
    List<Stmt> all = statements.block().statements();
    Expr value = statements.result();
    Temp result = draft.newTemp(meanings.typeOf(statements), statements);
    if (value == null || result.isVoid()) {
      blocks.lower(statements.block(), all, () -> {});
    } else {
      blocks.lower(
          statements.block(),
          all.subList(0, all.size() - 1),
          () -> {
            hoist(value);
            draft.steps.act(new Action.Store(result, value));
          });
    }
    draft.replaced.put(statements, result);
  }
}
