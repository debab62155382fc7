package org.bardiag.junit;

import static org.bardiag.junit.BarrierAssertions.assertVerdict;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bardiag.Bardiag;
import org.bardiag.Launch;
import org.bardiag.report.Verdict;
import org.bardiag.suite.Discovery;
import org.bardiag.suite.Entry;
import org.junit.jupiter.api.DynamicTest;

/**
 * Makes a test of each launch that {@code bardiag test} would find in a folder. Return the stream
 * from a {@code @TestFactory} method. A spec that cannot be read fails its own test only.
 */
public final class BarrierTests {
  /** The body of one test. */
  @FunctionalInterface
  public interface Check {
    void run(Launch launch, Path specFile) throws Exception;
  }

  private BarrierTests() {}

  /** Tests that each launch gives the verdict that its spec expects, on the default device. */
  public static Stream<DynamicTest> in(Path folder) {
    return in(folder, new Bardiag());
  }

  /** The same with a checker of one's own, which is closed after the last test. */
  public static Stream<DynamicTest> in(Path folder, Bardiag bardiag) {
    return each(
            folder,
            (launch, file) -> assertVerdict(launch.expected(), bardiag.checkWithoutBuffers(launch)))
        .onClose(bardiag::close);
  }

  /** As {@link #in(Path, Bardiag)}, and sweeps around each launch that should be clean. */
  public static Stream<DynamicTest> sweptIn(Path folder, Bardiag bardiag) {
    Check check =
        (launch, file) ->
            assertVerdict(
                launch.expected(),
                launch.expected() == Verdict.CLEAN
                    ? bardiag.sweep(launch)
                    : bardiag.checkWithoutBuffers(launch));
    return each(folder, check).onClose(bardiag::close);
  }

  /** Runs a check of one's own, such as of the buffers, on each launch. */
  public static Stream<DynamicTest> each(Path folder, Check check) {
    return Discovery.below(List.of(folder)).stream().map(entry -> test(entry, check));
  }

  private static DynamicTest test(Entry entry, Check check) {
    return DynamicTest.dynamicTest(
        entry.name(), entry.file().toUri(), () -> check.run(Launch.of(entry.spec()), entry.file()));
  }
}
