package org.bardiag.random;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One work-item: a stack machine that can be run from barrier to barrier. */
final class Item {
  private static final int STEP_LIMIT = 30_000;

  /** The kernel read a variable that has no value, or runs too long to be worth testing. */
  static final class UnusableKernelException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /**
   * Where an item waits. Items meet only if their stops are equal.
   *
   * @param path the marks of the calls from the kernel on, and then of the barrier
   * @param iterations the iteration of each loop around any of them
   */
  record Stop(List<Integer> path, List<Integer> iterations) {}

  private static final class Frame {
    final List<Op> ops;
    final Map<Variable, Integer[]> variables = new HashMap<>();
    final Map<Op.Loop, Integer> iterations = new HashMap<>();
    int next;

    Frame(Routine routine) {
      ops = routine.body.ops();
    }
  }

  final Launch launch;
  final int group;
  final int localId;

  /** The group's local memory. */
  final int[] tile;

  /** This item's element of the output buffer. */
  int output;

  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Deque<Integer> operands = new ArrayDeque<>();
  private boolean stopped;
  private int steps;

  Item(Routine kernel, Launch launch, int group, int localId, int[] tile) {
    this.launch = launch;
    this.group = group;
    this.localId = localId;
    this.tile = tile;
    launch.scalars().forEach(this::push);
    call(kernel, null);
  }

  /** Runs to the next barrier; returns null if the kernel ends first. */
  Stop advance() {
    stopped = false;
    while (!stopped && !frames.isEmpty()) {
      if (++steps > STEP_LIMIT) {
        throw new UnusableKernelException();
      }
      Frame frame = frames.getLast();
      if (frame.next == frame.ops.size()) {
        leave();
      } else {
        frame.ops.get(frame.next++).run(this);
      }
    }
    return stopped ? currentStop() : null;
  }

  private Stop currentStop() {
    Stop stop = new Stop(new ArrayList<>(), new ArrayList<>());
    for (Frame frame : frames) {
      Op current = frame.ops.get(frame.next - 1);
      stop.path.add(current instanceof Op.Call call ? call.mark() : ((Op.Barrier) current).mark());
      for (Op op : frame.ops.subList(0, frame.next)) {
        if (op instanceof Op.Loop loop && frame.ops.indexOf(loop.end()) >= frame.next) {
          stop.iterations.add(frame.iterations.get(loop));
        }
      }
    }
    return stop;
  }

  void stop() {
    stopped = true;
  }

  void call(Routine callee, Variable pointee) {
    Frame frame = new Frame(callee);
    for (int i = callee.values.size() - 1; i >= 0; i--) {
      frame.variables.put(callee.values.get(i), new Integer[] {pop()});
    }
    if (pointee != null) {
      frame.variables.put(callee.pointer, variables().get(pointee));
    }
    frames.addLast(frame);
  }

  void leave() {
    frames.removeLast();
  }

  void jump(Op.Label target) {
    Frame frame = frames.getLast();
    int destination = frame.ops.indexOf(target);
    for (int i = frame.next; i < destination; i++) {
      frame.ops.get(i).skip(this);
    }
    frame.next = destination;
  }

  int read(Variable variable, int cell) {
    Integer value = variables().get(variable)[cell];
    if (value == null) {
      throw new UnusableKernelException();
    }
    return value;
  }

  Map<Variable, Integer[]> variables() {
    return frames.getLast().variables;
  }

  Map<Op.Loop, Integer> iterations() {
    return frames.getLast().iterations;
  }

  void push(int value) {
    operands.push(value);
  }

  int pop() {
    return operands.pop();
  }
}
