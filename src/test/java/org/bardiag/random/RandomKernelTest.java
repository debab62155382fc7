package org.bardiag.random;

import static org.bardiag.random.Expressions.LOCAL_ID;
import static org.bardiag.random.Expressions.constant;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.bardiag.random.Variable.Shape;
import org.junit.jupiter.api.Test;

class RandomKernelTest {
  @Test
  void aSeedAlwaysGivesTheSameKernel() {
    assertEquals(RandomKernel.generate(7, 50), RandomKernel.generate(7, 50));
  }

  @Test
  void oddSeedsDivergeAndHaveTheLengthAskedFor() {
    for (long seed = 0; seed < 4; seed++) {
      RandomKernel kernel = RandomKernel.generate(seed, 100);
      long lines = kernel.source().lines().count();
      assertTrue(lines >= 70 && lines <= 130, lines + " lines");
      assertEquals(seed % 2 == 1, kernel.trials().get(0).prediction().divergent());
    }
  }

  @Test
  void aFewDozenSeedsCoverTheConstructs() {
    String all =
        LongStream.range(0, 24)
            .mapToObj(seed -> RandomKernel.generate(seed, RandomKernel.USUAL_LINES).source())
            .collect(Collectors.joining());
    for (String construct :
        List.of(
            "for \\(uint",
            "do \\{",
            "while .*\\{",
            "default:",
            "continue;",
            "return;",
            "goto skip",
            "goto again",
            "= helper",
            "\\(barrier",
            "const uint v",
            "pair v",
            "tile\\[LID\\] =",
            "get_local_id\\(2\\)")) {
      assertTrue(Pattern.compile(construct).matcher(all).find(), construct);
    }
  }

  @Test
  void itemsInDifferentIterationsDoNotMeet() {
    // for (i = 0; i < 2; i++) if (i == LID % 2) barrier();
    Variable counter = new Variable(0, "i", Shape.SCALAR, false, true);
    Variable.Cell i = counter.cell(0);
    Code loop =
        Statements.forLoop(
            Statements.declare(counter, List.of(constant(0))),
            Operator.LESS.apply(i.read(), constant(2)),
            Expressions.discard(i.increment()),
            Statements.ifThen(
                Operator.EQUAL.apply(i.read(), Expressions.modulo(LOCAL_ID, 2)),
                Expressions.barrier(0, "0")),
            new Op.Loop(),
            new Op.Label());
    Launch launch = new Launch(List.of(3), List.of(4), List.of(0), List.of(), List.of());

    Prediction prediction =
        Interpreter.run(new Routine("k", false, List.of(), null, loop), Map.of(0, "1:1"), launch);

    assertEquals(Map.of("1:1", List.of(4L, 4L, 4L)), prediction.hits());
    assertEquals(3, prediction.findings().get(0).groups());
    assertEquals("{1:1={0, 1, 2, 3}}", prediction.findings().get(0).waiting().toString());
  }
}
