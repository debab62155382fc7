package org.bardiag.random;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** Binary operators on {@code uint}, which wraps and so has no undefined results. */
enum Operator {
  ADD("+", (a, b) -> a + b),
  SUBTRACT("-", (a, b) -> a - b),
  MULTIPLY("*", (a, b) -> a * b),
  XOR("^", (a, b) -> a ^ b),
  OR("|", (a, b) -> a | b),
  DIVIDE("/", Integer::divideUnsigned),
  REMAINDER("%", Integer::remainderUnsigned),
  LESS("<", (a, b) -> Integer.compareUnsigned(a, b) < 0 ? 1 : 0),
  AT_LEAST(">=", (a, b) -> Integer.compareUnsigned(a, b) >= 0 ? 1 : 0),
  EQUAL("==", (a, b) -> a == b ? 1 : 0),
  UNEQUAL("!=", (a, b) -> a != b ? 1 : 0);

  static final List<Operator> ARITHMETIC = List.of(ADD, ADD, SUBTRACT, MULTIPLY, XOR, OR);
  static final List<Operator> COMPARISONS = List.of(LESS, AT_LEAST, EQUAL, UNEQUAL, UNEQUAL);

  final String symbol;
  private final IntBinaryOperator meaning;

  Operator(String symbol, IntBinaryOperator meaning) {
    this.symbol = symbol;
    this.meaning = meaning;
  }

  Code apply(Code left, Code right) {
    return Code.of("(", left, " " + symbol + " ", right, ")", op());
  }

  Op op() {
    return item -> {
      int right = item.pop();
      item.push(meaning.applyAsInt(item.pop(), right));
    };
  }
}
