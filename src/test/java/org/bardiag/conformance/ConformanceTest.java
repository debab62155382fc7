package org.bardiag.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bardiag.check.CheckSettings;
import org.bardiag.random.RandomKernel;
import org.bardiag.tools.Jobs;
import org.bardiag.tools.Subprocess;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ConformanceTest {
  private static final int JOBS = 2;
  private static final int SEEDS = 24;

  @TestFactory
  Stream<DynamicTest> testKernelsGiveWhatTheyExpect() throws IOException {
    return asTests(TestKernel.checkAll(TestKernel.all(name -> true), CheckSettings.DEFAULT, JOBS));
  }

  @TestFactory
  Stream<DynamicTest> randomKernelsAgreeWithTheInterpreter() {
    return asTests(
        Jobs.run(
            LongStream.range(0, SEEDS).boxed().toList(),
            JOBS,
            () ->
                new SeedChecker(
                    CheckSettings.DEFAULT, RandomKernel.USUAL_LINES, Conformance.FAILURES),
            SeedChecker::check));
  }

  @Test
  void noInstrumentedKernelDivergesUnderOclgrind() throws IOException {
    // Oclgrind miscomputes, or cannot run, some of what its optimiser and inliner produce.
    String plainly = "-cl-opt-disable -Dalways_inline=unused";
    List<String> command = new ArrayList<>(List.of("oclgrind", "--build-options", plainly));
    command.addAll(
        Subprocess.java(Conformance.class, "--seeds", "8", "--only", "^(?!inconclusive)"));

    Subprocess run = Subprocess.run(command, Duration.ofMinutes(10));

    assertEquals(0, run.exitCode(), run.output());
    assertTrue(run.output().contains("Device: Oclgrind"), run.output());
    assertFalse(run.output().contains(OclgrindPeer.DIVERGENCE), run.output());
  }

  /** A case that the device cannot run is listed as skipped, with the reason. */
  private static Stream<DynamicTest> asTests(List<Outcome> outcomes) {
    assertFalse(outcomes.isEmpty());
    return outcomes.stream()
        .map(
            outcome ->
                dynamicTest(
                    outcome.name(),
                    () -> {
                      assumeTrue(outcome.applicable(), outcome.toString());
                      assertFalse(outcome.failed(), outcome.toString());
                    }));
  }
}
