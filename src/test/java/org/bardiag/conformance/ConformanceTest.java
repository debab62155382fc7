package org.bardiag.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bardiag.Bardiag;
import org.bardiag.Launch;
import org.bardiag.Result;
import org.bardiag.check.CheckSettings;
import org.bardiag.junit.BarrierTests;
import org.bardiag.random.RandomKernel;
import org.bardiag.tools.Jobs;
import org.bardiag.tools.Subprocess;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ConformanceTest {
  private static final int JOBS = 2;
  private static final int SEEDS = 24;

  /** With AVX-512, PoCL 3.1 aborts on this seed until its vectoriser is off. */
  private static final long RETRIED_SEED = 59;

  @TestFactory
  Stream<DynamicTest> testKernelsGiveWhatTheyExpect() {
    Bardiag bardiag = new Bardiag();
    return BarrierTests.each(
            TestKernel.ROOT, (launch, file) -> compare(launch, bardiag.check(launch), file))
        .onClose(bardiag::close);
  }

  private static void compare(Launch launch, Result result, Path specFile) throws IOException {
    assertEquals(launch.expected(), result.verdict(), result.text());
    Outcome outcome = new Outcome(launch.name(), List.of());
    new ObjectMapper()
        .readValue(specFile.resolveSibling("expect.json").toFile(), Expectation.class)
        .compare(result.report(), result::buffer, outcome);
    assertFalse(outcome.failed(), outcome.toString());
  }

  /** These have no {@code spec.json}, as they need an ability or should be inconclusive. */
  @TestFactory
  Stream<DynamicTest> specialKernelsGiveWhatTheyExpect() throws IOException {
    List<TestKernel> kernels =
        TestKernel.all(name -> !Files.exists(TestKernel.ROOT.resolve(name).resolve("spec.json")));
    return asTests(TestKernel.checkAll(kernels, CheckSettings.DEFAULT, JOBS));
  }

  @TestFactory
  Stream<DynamicTest> randomKernelsAgreeWithTheInterpreter() {
    return asTests(
        Jobs.run(
            LongStream.concat(LongStream.range(0, SEEDS), LongStream.of(RETRIED_SEED))
                .boxed()
                .toList(),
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
    // It cannot run blocks, and would take minutes over a loop that is stopped only at its limit.
    String runnable = "^(?!inconclusive|.*block-across|.*wait-for-a-parked-item)";
    command.addAll(Subprocess.java(Conformance.class, "--seeds", "8", "--only", runnable));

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
