package org.bardiag.exec;

import java.util.concurrent.atomic.AtomicLong;
import org.bardiag.cache.Memo;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.types.Signature;

/** What to do with the launches of one kernel on one device. */
sealed interface KernelPlan {
  String kernel();

  /** It cannot reach a barrier. */
  record BarrierFree(String kernel) implements KernelPlan {}

  /** The user asked for other kernels. */
  record Excluded(String kernel) implements KernelPlan {}

  record Uncheckable(String kernel, String device, String reason) implements KernelPlan {}

  /**
   * Its launches are checked.
   *
   * @param spec a launch that lacks only sizes and arguments
   * @param memo what this run and earlier ones have worked out about it
   * @param largestGroup the most work-items that the driver allows in its groups
   * @param granted how many of its launches have been taken up so far
   */
  record Checked(
      String kernel,
      String device,
      Sources sources,
      LaunchSpec spec,
      Memo memo,
      Signature signature,
      long largestGroup,
      AtomicLong granted)
      implements KernelPlan {}
}
