package org.bardiag.report;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.types.Grid;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking one launch.
 *
 * @param name what the user calls the launch: its spec file, and its variant if it has several
 * @param kernel empty if the check ended before the kernel was known
 * @param device empty if the check ended before a device was chosen
 * @param grid null if the check ended before the sizes were known
 * @param reason why the verdict is inconclusive
 * @param expected the verdict that the spec expects, where that is being tested
 * @param notes further facts for the reader, such as a local size that we chose
 * @param spec JSON that repeats the launch, where we made it up and it failed
 */
public record LaunchReport(
    String name,
    String kernel,
    String device,
    @Nullable Grid grid,
    Verdict verdict,
    @Nullable String reason,
    @Nullable Verdict expected,
    double kernelMillis,
    List<BarrierCount> barriers,
    List<Finding> findings,
    List<String> notes,
    @Nullable String spec) {

  /** The report of a launch whose spec the user already has. */
  public LaunchReport(
      String name,
      String kernel,
      String device,
      @Nullable Grid grid,
      Verdict verdict,
      @Nullable String reason,
      @Nullable Verdict expected,
      double kernelMillis,
      List<BarrierCount> barriers,
      List<Finding> findings,
      List<String> notes) {
    this(
        name,
        kernel,
        device,
        grid,
        verdict,
        reason,
        expected,
        kernelMillis,
        barriers,
        findings,
        notes,
        null);
  }

  /** A launch that could not be checked. */
  public static LaunchReport inconclusive(
      String name, String kernel, String device, @Nullable Grid grid, String reason) {
    return new LaunchReport(
        name,
        kernel,
        device,
        grid,
        Verdict.INCONCLUSIVE,
        reason,
        null,
        0,
        List.of(),
        List.of(),
        List.of());
  }

  /** This report with its counts, but with a reason not to trust its verdict. */
  public LaunchReport doubted(String why) {
    return copy(device, why, expected, notes, spec);
  }

  public long divergentGroups() {
    long groups = 0;
    for (Finding finding : findings) {
      groups += finding.groups();
    }
    return groups;
  }

  /** Whether the verdict is the expected one, which unless a spec says otherwise is clean. */
  public boolean isAsExpected() {
    return verdict == (expected == null ? Verdict.CLEAN : expected);
  }

  public LaunchReport withExpected(Verdict changed) {
    return copy(device, reason, changed, notes, spec);
  }

  public LaunchReport withNote(String note) {
    List<String> more = new ArrayList<>(notes);
    more.add(note);
    return copy(device, reason, expected, List.copyOf(more), spec);
  }

  /** This report, naming the device even if the check ended before it was used. */
  public LaunchReport on(String deviceName) {
    return copy(deviceName, reason, expected, notes, spec);
  }

  public LaunchReport withSpec(String json) {
    return copy(device, reason, expected, notes, json);
  }

  /** Whatever has a reason is inconclusive. */
  private LaunchReport copy(
      String device,
      @Nullable String reason,
      @Nullable Verdict expected,
      List<String> notes,
      @Nullable String spec) {
    Verdict judged = reason == null ? verdict : Verdict.INCONCLUSIVE;
    return new LaunchReport(
        name,
        kernel,
        device,
        grid,
        judged,
        reason,
        expected,
        kernelMillis,
        barriers,
        findings,
        notes,
        spec);
  }
}
