package org.bardiag.check;

import java.io.OutputStream;
import java.time.Duration;
import org.bardiag.device.DeviceSelector;

/**
 * How launches are checked.
 *
 * @param timeout the limit for each build and each launch
 * @param groupHits whether the report gives each group's count at each barrier
 * @param voteEverywhere whether to vote even where the analysis proves it needless
 * @param compare whether a clean launch is repeated uninstrumented, to compare the results
 * @param kernelOutput gets what kernels and the driver print
 */
public record CheckSettings(
    DeviceSelector device,
    Duration timeout,
    boolean groupHits,
    boolean voteEverywhere,
    boolean compare,
    Progress progress,
    OutputStream kernelOutput) {

  public static final CheckSettings DEFAULT =
      new CheckSettings(
          DeviceSelector.DEFAULT,
          Duration.ofSeconds(90),
          false,
          false,
          false,
          Progress.NONE,
          System.err);

  public CheckSettings withDevice(DeviceSelector device) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }

  public CheckSettings withTimeout(Duration timeout) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }

  public CheckSettings withGroupHits(boolean groupHits) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }

  public CheckSettings withVoteEverywhere(boolean voteEverywhere) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }

  public CheckSettings withCompare(boolean compare) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }

  public CheckSettings withProgress(Progress progress) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }

  public CheckSettings withKernelOutput(OutputStream kernelOutput) {
    return new CheckSettings(
        device, timeout, groupHits, voteEverywhere, compare, progress, kernelOutput);
  }
}
