package org.bardiag.random;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** The text and meaning of each kind of expression. Values are {@code uint}; tests are 0 or 1. */
final class Expressions {
  static final Code LOCAL_ID = query("LID", item -> item.localId);
  static final Code GROUP = query("GROUP", item -> item.group);
  static final Code SIZE = query("SIZE", item -> item.launch.groupSize());

  private Expressions() {}

  static Code constant(int value) {
    return query(value + "u", item -> value);
  }

  static Code localId(int d) {
    return builtin("get_local_id", d, item -> localId(item, d));
  }

  static Code groupId(int d) {
    return builtin("get_group_id", d, item -> groupId(item, d));
  }

  static Code localSize(int d) {
    return builtin("get_local_size", d, item -> item.launch.local().get(d));
  }

  static Code globalId(int d) {
    return builtin(
        "get_global_id",
        d,
        item ->
            item.launch.offset().get(d)
                + groupId(item, d) * item.launch.local().get(d)
                + localId(item, d));
  }

  static Code input(Code index) {
    Op load = item -> item.push(item.launch.in().get(item.pop()));
    return Code.of("in[", modulo(index, Launch.INPUTS), "]", load);
  }

  static Code tile(Code index) {
    Op load = item -> item.push(item.tile[item.pop()]);
    return Code.of("tile[", Operator.REMAINDER.apply(index, SIZE), "]", load);
  }

  static Code modulo(Code value, int divisor) {
    return Operator.REMAINDER.apply(value, constant(divisor));
  }

  static Code asValue(Code test) {
    return Code.of("(uint)", test);
  }

  static Code not(Code test) {
    return Code.of("!", test, Op.of(item -> item.push(item.pop() == 0 ? 1 : 0)));
  }

  static Code and(Code left, Code right) {
    Code meaning = choice(left, right, constant(0));
    return new Code("(" + left.text() + " && " + right.text() + ")", meaning.ops());
  }

  static Code or(Code left, Code right) {
    Code meaning = choice(left, constant(1), right);
    return new Code("(" + left.text() + " || " + right.text() + ")", meaning.ops());
  }

  static Code choice(Code test, Code yes, Code no) {
    Op.Label otherwise = new Op.Label();
    Op.Label end = new Op.Label();
    return Code.of(
        "(", test, otherwise.jumpIfZero(), " ? ", yes, end.jump(), " : ", otherwise, no, end, ")");
  }

  /** The comma operator; {@code effect} leaves no value. */
  static Code after(Code effect, Code value) {
    return Code.of("(", effect, ", ", value, ")");
  }

  static Code discard(Code value) {
    return Code.of(value, Op.of(Item::pop));
  }

  static Code barrier(int mark, String flags) {
    return Code.of(Layout.mark(mark) + "barrier(" + flags + ")", new Op.Barrier(mark));
  }

  static Code call(int mark, Routine callee, List<Code> values, Variable pointee) {
    List<Code> arguments = new ArrayList<>(values);
    if (pointee != null) {
      arguments.add(Code.of("&" + pointee.cell(0).address().text()));
    }
    return Code.of(
        Layout.mark(mark) + callee.name + "(in, out, tile, ",
        Code.commaSeparated(arguments),
        ")",
        new Op.Call(mark, callee, pointee));
  }

  private static Code builtin(String name, int dimension, ToIntFunction<Item> meaning) {
    return query("(uint)" + name + "(" + dimension + ")", meaning);
  }

  private static Code query(String text, ToIntFunction<Item> meaning) {
    return Code.of(text, Op.of(item -> item.push(meaning.applyAsInt(item))));
  }

  private static int localId(Item item, int dimension) {
    return Launch.coordinate(item.localId, item.launch.local(), dimension);
  }

  private static int groupId(Item item, int dimension) {
    return Launch.coordinate(item.group, item.launch.groups(), dimension);
  }
}
