package org.bardiag.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bardiag.random.Op.Label;
import org.bardiag.random.Op.Loop;

/** The text and meaning of each kind of statement. Each ends with a line break. */
final class Statements {
  private Statements() {}

  static Code simple(Code effect) {
    return Code.of(effect, ";\n");
  }

  static Code block(Code statements) {
    return Code.of("{\n", statements, "}\n");
  }

  /** Folds a value into the item's output, so that the output tells which way the item went. */
  static Code trace(Code value) {
    Op fold = item -> item.output = item.output * 31 + item.pop();
    return simple(Code.of("TRACE(", value, ")", fold));
  }

  static Code publish(Code value) {
    return simple(
        Code.of("tile[LID] = ", value, Op.of(item -> item.tile[item.localId] = item.pop())));
  }

  /** A declaration whose cells start with {@code values}, and with zero where those run out. */
  static Code declare(Variable variable, List<Code> values) {
    List<Op> ops = new ArrayList<>(List.of(new Op.Declare(variable)));
    for (int i = 0; i < variable.shape().cells; i++) {
      Code value = i < values.size() ? values.get(i) : Expressions.constant(0);
      ops.addAll(variable.cell(i).assign(value).ops());
    }
    String list = Code.commaSeparated(values).text();
    String rest =
        switch (variable.shape()) {
          case ARRAY -> (values.size() == 3 ? "[]" : "[3]") + " = { " + list + " }";
          case STRUCT -> " = { .first = " + list + " }";
          case VECTOR -> " = (uint2)(" + list + ")";
          default -> " = " + list;
        };
    String type = (variable.writable() ? "" : "const ") + variable.shape().type;
    return new Code(type + " " + variable.name() + rest, ops);
  }

  static Code ifThen(Code test, Code then) {
    return ifElse(test, then, Code.NONE);
  }

  static Code ifElse(Code test, Code then, Code otherwise) {
    Label second = new Label();
    Label end = new Label();
    Code first = Code.of("if ", parenthesised(test), " ", second.jumpIfZero(), then, end.jump());
    return Code.of(first, second, otherwise.isEmpty() ? "" : "else ", otherwise, end);
  }

  /** A {@code for} loop; any of the first three parts may be empty. */
  static Code forLoop(Code start, Code test, Code step, Code body, Loop loop, Label next) {
    String head = "for (" + start.text() + "; " + test.text() + "; " + step.text() + ") ";
    return Code.of(head, start.ops(), topTested(test, step, body, loop, next));
  }

  static Code whileLoop(Code test, Code body, Loop loop, Label next) {
    String head = "while " + parenthesised(test).text() + " ";
    return Code.of(head, topTested(test, Code.NONE, body, loop, next));
  }

  static Code doLoop(Code test, Code body, Loop loop, Label next) {
    Label top = new Label();
    Code tail = Code.of("while ", parenthesised(test), ";\n", loop.end().jumpIfZero());
    return Code.of(
        "do ", loop, top, body, next, tail, loop.nextIteration(), top.jump(), loop.end());
  }

  /**
   * A switch on a value that {@code cases} maps to a label in {@code body}, else to {@code rest}.
   */
  static Code switchOn(Code value, Map<Integer, Label> cases, Label rest, Code body, Label end) {
    Op dispatch = item -> item.jump(cases.getOrDefault(item.pop(), rest));
    return Code.of("switch ", parenthesised(value), " ", dispatch, body, end);
  }

  static Code jump(String text, Label target) {
    return simple(Code.of(text, target.jump()));
  }

  static Code returning(Code value) {
    return simple(Code.of(value.isEmpty() ? "return" : "return ", value, Op.of(Item::leave)));
  }

  private static Code topTested(Code test, Code step, Code body, Loop loop, Label next) {
    Label top = new Label();
    Code exit = test.isEmpty() ? Code.NONE : Code.of(test.ops(), loop.end().jumpIfZero());
    return Code.of(
        loop, top, exit, body, next, step.ops(), loop.nextIteration(), top.jump(), loop.end());
  }

  /** The expression in one pair of parentheses, where a statement's syntax needs them. */
  private static Code parenthesised(Code expression) {
    String text = expression.text();
    int depth = 0;
    for (int i = 0; i < text.length() - 1; i++) {
      depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
      if (depth == 0) {
        return Code.of("(", expression, ")");
      }
    }
    return expression;
  }
}
