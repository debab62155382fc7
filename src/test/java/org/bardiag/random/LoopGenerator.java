package org.bardiag.random;

import static org.bardiag.random.Expressions.constant;
import static org.bardiag.random.Statements.block;
import static org.bardiag.random.Statements.ifThen;
import static org.bardiag.random.Statements.simple;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.bardiag.random.Op.Label;
import org.bardiag.random.Op.Loop;
import org.bardiag.random.Variable.Cell;
import org.bardiag.random.Variable.Shape;

/** Chooses the loops of one function. Each has a counter of its own that ends it soon. */
final class LoopGenerator {
  private final Dice dice;
  private final ExpressionGenerator expressions;
  private final List<Code> counters = new ArrayList<>();

  LoopGenerator(Dice dice, ExpressionGenerator expressions) {
    this.dice = dice;
    this.expressions = expressions;
  }

  /** Declares, for the top of the function, the counters that no jump may pass over. */
  Code declarations() {
    return counters.isEmpty() ? Code.NONE : simple(Code.of("uint ", Code.commaSeparated(counters)));
  }

  Code loop(Scope scope, boolean varying, Function<Scope, Code> statements) {
    int form = dice.below(6);
    Variable variable = newCounter(varying || scope.varying);
    Cell counter = variable.cell(0);
    Code start = form < 2 ? Code.of("uint ", startAtZero(variable)) : hoist(variable);
    Code limit = Expressions.modulo(expressions.anyValue(scope, varying), 3);
    if (dice.chance(70)) {
      limit = Operator.ADD.apply(limit, constant(1));
    }
    Loop loop = new Loop();
    Label next = new Label();
    Scope inner = scope.inner(varying);
    inner.breakTarget = new Scope.Target(loop.end(), inner.varying);
    inner.continueTarget = new Scope.Target(next, inner.varying);
    inner.visible.add(variable);
    if (form < 2) {
      inner.cases = null;
    } else {
      scope.visible.add(variable);
    }
    Code step = Expressions.discard(counter.increment());
    if (form < 3 && expressions.wantsBarrier(inner)) {
      step = Code.of(step, ", ", expressions.barrier());
    }
    Code body = statements.apply(inner);
    Code counted = Operator.LESS.apply(counter.increment(), limit);
    Code leave = ifThen(Expressions.not(counted), Statements.jump("break", loop.end()));
    return switch (form) {
      case 3 -> Code.of(simple(start), Statements.whileLoop(counted, block(body), loop, next));
      case 4 -> Code.of(simple(start), Statements.doLoop(counted, block(body), loop, next));
      case 5 ->
          Statements.forLoop(
              start, Code.NONE, Code.NONE, block(Code.of(leave, block(body))), loop, next);
      default ->
          Statements.forLoop(
              start, Operator.LESS.apply(counter.read(), limit), step, block(body), loop, next);
    };
  }

  /** A test that holds the first one or two times that it is evaluated in a call. */
  Code firstTimes() {
    Variable variable = newCounter(false);
    hoist(variable);
    return Operator.LESS.apply(variable.cell(0).increment(), constant(1 + dice.below(2)));
  }

  private Variable newCounter(boolean varying) {
    int id = dice.freshId();
    return new Variable(id, "i" + id, Shape.SCALAR, varying && !dice.risky(), false);
  }

  /** Declares the counter at the top of the function, and returns code that resets it. */
  private Code hoist(Variable counter) {
    counters.add(startAtZero(counter));
    return counter.cell(0).assign(constant(0));
  }

  private static Code startAtZero(Variable counter) {
    return Code.of(new Op.Declare(counter), counter.cell(0).assign(constant(0)));
  }
}
