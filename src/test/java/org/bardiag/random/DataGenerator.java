package org.bardiag.random;

import static org.bardiag.random.Expressions.LOCAL_ID;
import static org.bardiag.random.Expressions.constant;
import static org.bardiag.random.Statements.ifThen;
import static org.bardiag.random.Statements.simple;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.random.Variable.Cell;
import org.bardiag.random.Variable.Shape;

/** Chooses the statements that declare, compute and exchange values. */
final class DataGenerator {
  private static final List<Shape> SHAPES =
      List.of(Shape.SCALAR, Shape.SCALAR, Shape.SCALAR, Shape.ARRAY, Shape.STRUCT, Shape.VECTOR);

  private final Dice dice;
  private final ExpressionGenerator expressions;
  private final LoopGenerator loops;
  private final List<Routine> helpers;

  DataGenerator(
      Dice dice, ExpressionGenerator expressions, LoopGenerator loops, List<Routine> helpers) {
    this.dice = dice;
    this.expressions = expressions;
    this.loops = loops;
    this.helpers = helpers;
  }

  Code declaration(Scope scope) {
    int id = dice.freshId();
    String name = "v" + id;
    List<Variable> hideable = scope.outer.stream().filter(v -> v.name().startsWith("v")).toList();
    if (!hideable.isEmpty() && dice.chance(35)) {
      Variable hidden = dice.pick(hideable);
      scope.outer.remove(hidden);
      scope.visible.remove(hidden);
      name = hidden.name();
    }
    Shape shape = dice.pick(SHAPES);
    Variable variable =
        new Variable(id, name, shape, scope.varying || dice.chance(35), dice.chance(70));
    int count = shape == Shape.VECTOR ? shape.cells : 1 + dice.below(shape.cells);
    List<Code> values = new ArrayList<>(List.of(expressions.anyValue(scope, variable.varying())));
    while (values.size() < count) {
      values.add(expressions.value(scope, variable.varying()));
    }
    scope.visible.add(variable);
    return simple(Statements.declare(variable, values));
  }

  Code assignment(Scope scope) {
    Variable target = target(scope, scope.varying ? !dice.risky() : dice.chance(40));
    if (target == null || dice.chance(35)) {
      return Statements.trace(expressions.value(scope, dice.chance(50)));
    }
    Cell cell = expressions.cell(scope, target);
    Code value = expressions.anyValue(scope, target.varying());
    return simple(
        dice.chance(50) ? cell.assign(value) : cell.update(dice.pick(Operator.ARITHMETIC), value));
  }

  /** Passes values through local memory, with a barrier on each side of the read. */
  Code exchange(Scope scope) {
    boolean varying = dice.chance(60);
    Code from = expressions.small(5);
    Code read = Expressions.tile(varying ? Operator.ADD.apply(LOCAL_ID, from) : from);
    Variable target = target(scope, varying);
    return Code.of(
        Statements.publish(expressions.value(scope, true)),
        simple(expressions.barrier()),
        target == null ? Statements.trace(read) : simple(target.cell(0).assign(read)),
        simple(expressions.barrier()));
  }

  Code call(Scope scope) {
    if (helpers.isEmpty()) {
      return simple(expressions.barrier());
    }
    Routine callee = dice.pick(helpers);
    List<Variable> pointees = scope.variables(v -> v.writable() && v.shape().cells == 1);
    Variable pointee = callee.pointer == null ? null : dice.pick(pointees);
    Code call = expressions.call(scope, callee, pointee);
    if (!callee.hasResult) {
      return simple(call);
    }
    Variable target = target(scope, dice.chance(50));
    return simple(target == null ? Expressions.discard(call) : target.cell(0).assign(call));
  }

  /**
   * Makes a uniform variable differ between items by a route that an analysis could overlook,
   * perhaps makes it uniform again, and then lets it decide who reaches a barrier.
   */
  Code taint(Scope scope) {
    Variable victim = target(scope, false);
    if (victim == null) {
      return assignment(scope);
    }
    Cell cell = victim.cell(dice.below(6));
    Code bump = simple(cell.update(Operator.ADD, constant(1)));
    Code rare = expressions.rarely();
    Code spoil =
        switch (dice.below(victim.shape() == Shape.ARRAY ? 7 : 5)) {
          case 0 -> ifThen(rare, bump);
          case 1 -> simple(cell.assign(Expressions.choice(rare, constant(1), constant(2))));
          case 2 -> {
            Code counted = expressions.testOf(cell.increment());
            yield simple(Expressions.discard(Code.of("(void)", Expressions.and(rare, counted))));
          }
          case 3 -> loops.loop(scope, true, inner -> bump);
          case 4 -> loops.loop(scope, false, inner -> Code.of(leaveIf(rare, inner), bump));
          default -> simple(victim.element(Expressions.asValue(rare)).assign(constant(1)));
        };
    Code reset = simple(victim.cell(dice.below(6)).assign(expressions.value(scope, false)));
    Code mend =
        dice.pick(List.of(Code.NONE, reset, reset, ifThen(expressions.test(scope, false), reset)));
    Code use = ifThen(expressions.testOf(cell.read()), simple(expressions.barrier()));
    // Inside a loop, a use that comes first sees the spoilt value only by the back edge.
    return scope.continueTarget != null && dice.chance(50)
        ? Code.of(use, spoil, mend)
        : Code.of(spoil, mend, use);
  }

  private Code leaveIf(Code test, Scope loop) {
    return ifThen(
        test,
        dice.chance(50)
            ? Statements.jump("break", loop.breakTarget.label())
            : Statements.jump("continue", loop.continueTarget.label()));
  }

  private Variable target(Scope scope, boolean varying) {
    List<Variable> targets = scope.variables(v -> v.writable() && v.varying() == varying);
    return targets.isEmpty() ? null : dice.pick(targets);
  }
}
