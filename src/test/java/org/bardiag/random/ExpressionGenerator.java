package org.bardiag.random;

import static org.bardiag.random.Expressions.GROUP;
import static org.bardiag.random.Expressions.LOCAL_ID;
import static org.bardiag.random.Expressions.SIZE;
import static org.bardiag.random.Expressions.constant;
import static org.bardiag.random.Expressions.modulo;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.random.Variable.Cell;
import org.bardiag.random.Variable.Shape;

/**
 * Chooses expressions. Where C leaves the order of operands open, at most one of them has a barrier
 * or a call, and the others read nothing that it could change.
 */
final class ExpressionGenerator {
  private final Dice dice;
  private final int dimensions;
  private final List<Routine> helpers;

  ExpressionGenerator(Dice dice, int dimensions, List<Routine> helpers) {
    this.dice = dice;
    this.dimensions = dimensions;
    this.helpers = helpers;
  }

  /** A value without effects, meant to differ between items only if {@code varying}. */
  Code value(Scope scope, boolean varying) {
    if (dice.chance(60)) {
      return operand(scope, varying);
    }
    Code right = operand(scope, varying && dice.chance(50));
    return dice.pick(Operator.ARITHMETIC).apply(operand(scope, varying), right);
  }

  Code test(Scope scope, boolean varying) {
    if (varying && dice.chance(50)) {
      return dice.chance(50) ? rarely() : Expressions.not(rarely());
    }
    return testOf(value(scope, varying));
  }

  Code testOf(Code value) {
    return dice.pick(Operator.COMPARISONS).apply(modulo(value, 3), constant(1 + dice.below(2)));
  }

  /** A test that holds for few items, and often in only one group or in none. */
  Code rarely() {
    Code few = dice.pick(List.of(Operator.EQUAL, Operator.AT_LEAST)).apply(LOCAL_ID, small(8));
    return dice.chance(60) ? Expressions.and(Operator.EQUAL.apply(GROUP, small(4)), few) : few;
  }

  /** A value that sometimes has a barrier in it. */
  Code anyValue(Scope scope, boolean varying) {
    return wantsBarrier(scope) ? barrierValue(scope, varying) : value(scope, varying);
  }

  /** A test that sometimes has a barrier in it. */
  Code anyTest(Scope scope, boolean varying) {
    return wantsBarrier(scope) ? barrierTest(scope, varying) : test(scope, varying);
  }

  boolean wantsBarrier(Scope scope) {
    return dice.chance(14) && (!scope.varying || dice.risky());
  }

  Code barrierValue(Scope scope, boolean varying) {
    List<Routine> callable =
        helpers.stream().filter(helper -> helper.hasResult && helper.pointer == null).toList();
    return switch (dice.below(callable.isEmpty() ? 6 : 12)) {
      case 0 ->
          Expressions.choice(
              test(scope, dice.risky()), barrierValue(scope, varying), anyValue(scope, varying));
      case 1 -> Expressions.asValue(barrierTest(scope, varying));
      case 2 ->
          dice.pick(Operator.ARITHMETIC).apply(value(scope, varying), barrierValue(scope, varying));
      case 3, 4, 5 -> Expressions.after(barrier(), value(scope, varying));
      default -> call(scope, dice.pick(callable), null);
    };
  }

  private Code barrierTest(Scope scope, boolean varying) {
    Code waiting = testOf(barrierValue(scope, varying));
    return switch (dice.below(4)) {
      case 0 -> Expressions.and(test(scope, dice.risky()), waiting);
      case 1 -> Expressions.or(test(scope, dice.risky()), waiting);
      case 2 -> Expressions.or(waiting, anyTest(scope, varying));
      default -> waiting;
    };
  }

  Code barrier() {
    return Expressions.barrier(
        dice.freshId(),
        dice.chance(85) ? "CLK_LOCAL_MEM_FENCE" : "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE");
  }

  Code call(Scope scope, Routine callee, Variable pointee) {
    List<Code> values = new ArrayList<>();
    for (Variable parameter : callee.values) {
      boolean varying = parameter.varying() || dice.risky();
      values.add(values.isEmpty() ? anyValue(scope, varying) : value(scope, varying));
    }
    return Expressions.call(dice.freshId(), callee, values, pointee);
  }

  Cell cell(Scope scope, Variable variable) {
    return variable.shape() == Shape.ARRAY && dice.chance(50)
        ? variable.element(operand(scope, variable.varying()))
        : variable.cell(dice.below(6));
  }

  Code small(int limit) {
    return constant(dice.below(limit));
  }

  private Code operand(Scope scope, boolean varying) {
    List<Variable> variables = scope.variables(variable -> variable.varying() == varying);
    if (!varying && dice.opaque()) {
      return opaque(scope);
    }
    if (!variables.isEmpty() && dice.chance(60)) {
      // Recent variables, such as the counters of the loops around, make for late divergence.
      int index = Math.max(dice.below(variables.size()), dice.below(variables.size()));
      return cell(scope, variables.get(index)).read();
    }
    int d = dice.below(dimensions);
    return dice.pick(
        varying
            ? List.of(
                LOCAL_ID,
                Expressions.localId(d),
                Expressions.globalId(d),
                Expressions.input(LOCAL_ID))
            : List.of(small(7), small(7), GROUP, Expressions.groupId(d), Expressions.localSize(d)));
  }

  private Code opaque(Scope scope) {
    return switch (dice.below(4)) {
      case 0 -> Operator.DIVIDE.apply(LOCAL_ID, SIZE);
      case 1 -> Expressions.asValue(Operator.LESS.apply(LOCAL_ID, SIZE));
      default -> Expressions.input(operand(scope, false));
    };
  }
}
