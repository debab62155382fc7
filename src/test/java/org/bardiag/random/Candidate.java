package org.bardiag.random;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bardiag.random.Variable.Shape;

/** A random program and the sizes to launch it with, before anything is known of its behaviour. */
final class Candidate {
  private static final List<List<Integer>> LOCAL_SIZES =
      List.of(
          List.of(4),
          List.of(7),
          List.of(8),
          List.of(16),
          List.of(33),
          List.of(4, 2),
          List.of(3, 5),
          List.of(1, 6),
          List.of(2, 2, 2),
          List.of(3, 2, 3));
  private static final String BUFFERS = "__global const uint *in, __global uint *out";

  final Routine kernel;
  final Layout layout;
  private final Dice dice;
  private final List<Integer> local;
  private final List<Integer> groups;
  private final List<Integer> offset;

  Candidate(Dice dice, int lines) {
    this.dice = dice;
    local = dice.pick(LOCAL_SIZES);
    groups = local.size() == 1 ? List.of(2 + dice.below(4)) : numbers(local.size(), 1, 2);
    offset = numbers(local.size(), 0, dice.chance(20) ? 5 : 1);
    int statements = lines / 3;
    List<Routine> helpers = new ArrayList<>();
    StringBuilder text = new StringBuilder(prelude());
    for (int count = dice.below(2 + lines / 40); count > 0; count--) {
      int share = 1 + dice.below(4);
      statements -= share + 1;
      Routine helper = helper(helpers, share);
      helpers.add(helper);
      text.append(head(helper)).append(helper.body.text());
    }
    List<Variable> scalars = List.of(parameter("m", Shape.SCALAR), parameter("n", Shape.SCALAR));
    Code body = new BodyGenerator(dice, local.size(), helpers, false).body(scalars, statements);
    kernel = new Routine("k", false, scalars, null, body);
    text.append("__kernel void k(" + BUFFERS + ", uint m, uint n) ")
        .append(body.text().replaceFirst("\n", "\n__local uint tile[64];\n"));
    layout = Layout.of(text.toString());
  }

  /** New inputs for the same sizes, so that the device needs no new build. */
  Launch launch() {
    return new Launch(groups, local, offset, numbers(Launch.INPUTS, 0, 9), numbers(2, 0, 9));
  }

  private Routine helper(List<Routine> earlier, int statements) {
    boolean hasResult = dice.chance(65);
    List<Variable> values =
        List.of(
            parameter("a", Shape.SCALAR),
            new Variable(dice.freshId(), "b", Shape.SCALAR, true, true));
    Variable pointer = dice.chance(30) ? parameter("p", Shape.POINTER) : null;
    List<Variable> parameters = new ArrayList<>(values);
    if (pointer != null) {
      parameters.add(pointer);
    }
    Code body =
        new BodyGenerator(dice, local.size(), earlier, hasResult).body(parameters, statements);
    return new Routine("helper" + earlier.size(), hasResult, values, pointer, body);
  }

  private static String head(Routine helper) {
    return "%s %s(%s, __local uint *tile, uint a, uint b%s) "
        .formatted(
            helper.hasResult ? "uint" : "void",
            helper.name,
            BUFFERS,
            helper.pointer == null ? "" : ", uint *p");
  }

  private String prelude() {
    String size = "get_local_size(0)";
    for (int d = 1; d < local.size(); d++) {
      size += " * get_local_size(" + d + ")";
    }
    return """
        #define LID ((uint)(%s))
        #define GROUP ((uint)(%s))
        #define SIZE ((uint)(%s))
        #define TRACE(x) out[GROUP * SIZE + LID] = out[GROUP * SIZE + LID] * 31u + (x)
        typedef struct { uint first, second; } pair;
        """
        .formatted(
            linear("get_local_id", "get_local_size", 0),
            linear("get_group_id", "get_num_groups", 0),
            size);
  }

  private String linear(String id, String size, int d) {
    String own = id + "(" + d + ")";
    return d == local.size() - 1
        ? own
        : own + " + " + size + "(" + d + ") * (" + linear(id, size, d + 1) + ")";
  }

  private Variable parameter(String name, Shape shape) {
    return new Variable(dice.freshId(), name, shape, false, true);
  }

  private List<Integer> numbers(int count, int least, int choices) {
    return IntStream.range(0, count).mapToObj(i -> least + dice.below(choices)).toList();
  }
}
