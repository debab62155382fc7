package org.bardiag.random;

import java.util.function.Consumer;

/** One instruction of the stack machine that {@link Item} runs. */
interface Op {
  void run(Item item);

  /** What happens when a forward jump passes over this instruction. */
  default void skip(Item item) {}

  static Op of(Consumer<Item> action) {
    return action::accept;
  }

  /** A place to jump to. */
  final class Label implements Op {
    @Override
    public void run(Item item) {}

    Op jump() {
      return item -> item.jump(this);
    }

    Op jumpIfZero() {
      return item -> {
        if (item.pop() == 0) {
          item.jump(this);
        }
      };
    }
  }

  /** The start of a loop that reaches to {@code end}. Entering it anywhere starts iteration 0. */
  record Loop(Label end) implements Op {
    Loop() {
      this(new Label());
    }

    @Override
    public void run(Item item) {
      item.iterations().put(this, 0);
    }

    @Override
    public void skip(Item item) {
      run(item);
    }

    Op nextIteration() {
      return item -> item.iterations().merge(this, 1, Integer::sum);
    }
  }

  /** The start of a variable's life. Whether reached or jumped over, it has no value yet. */
  record Declare(Variable variable) implements Op {
    @Override
    public void run(Item item) {
      item.variables().put(variable, new Integer[variable.shape().cells]);
    }

    @Override
    public void skip(Item item) {
      run(item);
    }
  }

  /** A barrier, at the source position that {@code mark} stands for. */
  record Barrier(int mark) implements Op {
    @Override
    public void run(Item item) {
      item.stop();
    }
  }

  /** A call with its arguments on the stack; {@code pointee} is null if it passes no address. */
  record Call(int mark, Routine callee, Variable pointee) implements Op {
    @Override
    public void run(Item item) {
      item.call(callee, pointee);
    }
  }
}
