package org.bardiag.random;

import java.util.ArrayList;
import java.util.List;

/** The kernel or one of its helpers. */
final class Routine {
  final String name;
  final boolean hasResult;
  final List<Variable> values;

  /** The pointer parameter that follows the values, or null. */
  final Variable pointer;

  final Code body;

  Routine(String name, boolean hasResult, List<Variable> values, Variable pointer, Code body) {
    this.name = name;
    this.hasResult = hasResult;
    this.values = values;
    this.pointer = pointer;
    this.body = body;
  }

  /** The marks of the barriers that it can reach, once for each chain of calls. */
  List<Integer> barriers() {
    List<Integer> marks = new ArrayList<>();
    for (Op op : body.ops()) {
      if (op instanceof Op.Barrier barrier) {
        marks.add(barrier.mark());
      } else if (op instanceof Op.Call call) {
        marks.addAll(call.callee().barriers());
      }
    }
    return marks;
  }
}
