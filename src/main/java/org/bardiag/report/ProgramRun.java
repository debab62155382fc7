package org.bardiag.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a host program fared while its launches were checked.
 *
 * @param exitStatus its own; meaningless if it was stopped
 * @param stopped whether it was ended at a divergence
 * @param signal the name of the signal that ended it, if that was not ours
 * @param lastLaunch the kernel and sizes of the last launch that it enqueued
 * @param problem why the run says nothing about its launches, such as that none was seen
 */
public record ProgramRun(
    int exitStatus,
    boolean stopped,
    @Nullable String signal,
    @Nullable String lastLaunch,
    @Nullable String problem,
    List<Tally> kernels) {

  /**
   * What became of the launches of the kernels with one name.
   *
   * @param skipped left out at the user's wish
   * @param barrierFree in need of no check
   */
  public record Tally(
      String kernel, long clean, long divergent, long unchecked, long skipped, long barrierFree) {
    public long checked() {
      return clean + divergent;
    }
  }

  /** The sum over all kernels. */
  public Tally total() {
    Tally sum = new Tally("", 0, 0, 0, 0, 0);
    for (Tally next : kernels) {
      sum =
          new Tally(
              "",
              sum.clean + next.clean,
              sum.divergent + next.divergent,
              sum.unchecked + next.unchecked,
              sum.skipped + next.skipped,
              sum.barrierFree + next.barrierFree);
    }
    return sum;
  }
}
