package org.bardiag.random;

import static org.bardiag.random.Statements.block;
import static org.bardiag.random.Statements.ifThen;
import static org.bardiag.random.Statements.simple;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.random.Op.Label;
import org.bardiag.random.Op.Loop;
import org.bardiag.random.Scope.Cases;

/** Chooses the control flow of one function. */
final class BodyGenerator {
  private static final int MAX_DEPTH = 4;

  private final Dice dice;
  private final ExpressionGenerator expressions;
  private final LoopGenerator loops;
  private final DataGenerator data;
  private final boolean hasResult;

  /** The labels that a forward {@code goto} names and that have no place yet. */
  private final Deque<Code> awaited = new ArrayDeque<>();

  private int statementsLeft;

  BodyGenerator(Dice dice, int dimensions, List<Routine> helpers, boolean hasResult) {
    this.dice = dice;
    this.hasResult = hasResult;
    expressions = new ExpressionGenerator(dice, dimensions, helpers);
    loops = new LoopGenerator(dice, expressions);
    data = new DataGenerator(dice, expressions, loops, helpers);
  }

  Code body(List<Variable> parameters, int statements) {
    statementsLeft = statements;
    Scope scope = new Scope();
    scope.visible.addAll(parameters);
    List<Code> parts = new ArrayList<>(List.of(data.declaration(scope)));
    while (statementsLeft > 0) {
      parts.add(blockItem(scope));
    }
    parts.addAll(awaited);
    parts.add(traceVariables(scope));
    parts.add(hasResult ? returning(scope) : Code.NONE);
    return block(Code.of(loops.declarations(), parts));
  }

  private Code statements(Scope scope) {
    List<Code> parts = new ArrayList<>();
    do {
      parts.add(blockItem(scope));
    } while (statementsLeft > 0 && dice.chance(55));
    return Code.of(parts, dice.chance(30) ? traceVariables(scope) : Code.NONE);
  }

  private Code traceVariables(Scope scope) {
    Code sum = expressions.cell(scope, scope.visible.get(scope.visible.size() - 1)).read();
    for (int i = 0; i < 2; i++) {
      sum = Operator.ADD.apply(sum, expressions.cell(scope, dice.pick(scope.visible)).read());
    }
    return Statements.trace(sum);
  }

  private Code blockItem(Scope scope) {
    if (dice.chance(14)) {
      statementsLeft--;
      return data.declaration(scope);
    }
    Code label = Code.NONE;
    if (!awaited.isEmpty() && dice.chance(scope.depth == 0 ? 50 : 20)) {
      label = dice.chance(50) ? awaited.removeFirst() : awaited.removeLast();
    } else if (scope.cases != null && dice.chance(15)) {
      label = caseLabel(scope.cases);
    }
    return Code.of(label, statement(scope));
  }

  /** One or more statements, of which the first is no declaration. */
  private Code statement(Scope scope) {
    statementsLeft--;
    if (statementsLeft > 0 && scope.depth < MAX_DEPTH && dice.chance(50 - 8 * scope.depth)) {
      boolean varying = dice.chance(12) || dice.risky();
      return switch (dice.below(10)) {
        case 0, 1, 2 -> branch(scope, varying);
        case 3, 4 -> switchStatement(scope, varying);
        case 5 -> gotoLoop(scope);
        default -> loops.loop(scope, varying, this::statements);
      };
    }
    if (dice.chance(22)) {
      return jump(scope);
    }
    if (scope.varying && !dice.risky()) {
      return data.assignment(scope);
    }
    return switch (dice.below(12)) {
      case 0, 1, 2 -> simple(expressions.barrier());
      case 3 -> data.exchange(scope);
      case 4, 5, 6 -> data.call(scope);
      case 7 -> data.taint(scope);
      default -> data.assignment(scope);
    };
  }

  private Code branch(Scope scope, boolean varying) {
    Code test = expressions.anyTest(scope, varying);
    Code then = block(statements(scope.inner(varying)));
    Code otherwise = dice.chance(40) ? block(statements(scope.inner(varying))) : Code.NONE;
    return Statements.ifElse(test, then, otherwise);
  }

  private Code switchStatement(Scope scope, boolean varying) {
    Code value = Expressions.modulo(expressions.anyValue(scope, varying), Cases.DEFAULT + 1);
    Label end = new Label();
    Scope inner = scope.inner(varying);
    inner.breakTarget = new Scope.Target(end, inner.varying);
    inner.cases = new Cases();
    List<Code> parts = new ArrayList<>();
    for (int arms = 2 + dice.below(2); arms > 0; arms--) {
      parts.add(caseLabel(inner.cases));
      parts.add(dice.chance(30) ? block(statements(inner.inner(false))) : statement(inner));
      parts.add(dice.chance(60) ? Statements.jump("break", end) : Code.NONE);
    }
    Map<Integer, Label> cases = new HashMap<>(inner.cases.labels);
    Label rest = cases.getOrDefault(Cases.DEFAULT, end);
    return Statements.switchOn(value, cases, rest, block(Code.of(parts)), end);
  }

  private Code caseLabel(Cases cases) {
    int value = dice.below(Cases.DEFAULT + 1);
    for (int tries = 0; tries <= Cases.DEFAULT; tries++) {
      Label label = new Label();
      if (cases.labels.putIfAbsent(value, label) == null) {
        return Code.of(value == Cases.DEFAULT ? "default:\n" : "case " + value + ":\n", label);
      }
      value = (value + 1) % (Cases.DEFAULT + 1);
    }
    return Code.NONE;
  }

  /** A loop from the statement that holds a label to the one that holds a goto back to it. */
  private Code gotoLoop(Scope scope) {
    String name = "again" + dice.freshId();
    Label label = new Label();
    Loop loop = new Loop();
    Code first;
    if (dice.chance(25)) {
      Code test = expressions.test(scope, dice.risky());
      first = ifThen(test, block(Code.of(name + ":\n", label, statement(scope.inner(false)))));
    } else {
      first = Code.of(name + ":\n", label, statement(scope));
    }
    Code middle = dice.chance(60) ? statements(scope) : Code.NONE;
    Code back = Code.of(loop.nextIteration(), Statements.jump("goto " + name, label));
    Code last =
        switch (dice.below(4)) {
          case 0 ->
              loops.loop(scope, false, inner -> Code.of(again(inner, back), statement(inner)));
          case 1 ->
              ifThen(
                  expressions.test(scope, false),
                  block(Code.of(again(scope, back), statements(scope.inner(false)))));
          default -> again(scope, back);
        };
    return Code.of(loop, first, middle, last, loop.end());
  }

  private Code again(Scope scope, Code back) {
    Code test = loops.firstTimes();
    if (dice.chance(60)) {
      test = Expressions.and(test, expressions.anyTest(scope, dice.risky()));
    }
    return ifThen(test, back);
  }

  private Code jump(Scope scope) {
    int kind = dice.below(8);
    Scope.Target target = kind < 3 ? scope.breakTarget : kind < 5 ? scope.continueTarget : null;
    if (target != null && (target.varying() || !scope.varying || dice.risky())) {
      Code test = expressions.anyTest(scope, target.varying() || dice.risky());
      return ifThen(test, Statements.jump(kind < 3 ? "break" : "continue", target.label()));
    }
    if (scope.varying && !dice.risky()) {
      return data.assignment(scope);
    }
    Code test = expressions.anyTest(scope, dice.risky());
    if (dice.chance(40)) {
      return ifThen(test, returning(scope));
    }
    String name = "skip" + dice.freshId();
    Label label = new Label();
    awaited.add(Code.of(name + ":\n", label));
    return ifThen(test, Statements.jump("goto " + name, label));
  }

  private Code returning(Scope scope) {
    return Statements.returning(hasResult ? expressions.anyValue(scope, dice.risky()) : Code.NONE);
  }
}
