package org.bardiag;

import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import org.bardiag.check.CheckResult;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.device.DeviceSelector;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.sweep.Sweep;
import org.jspecify.annotations.Nullable;

/**
 * Checks launches on one device. It starts a worker process at the first check, and keeps it and
 * its built kernels until it is closed, so share one among many checks. Threads take turns.
 */
public final class Bardiag implements AutoCloseable {
  private final CheckSettings settings;
  private @Nullable Checker checker;

  /** Uses the first GPU, or where there is none, the first device. */
  public Bardiag() {
    this(CheckSettings.DEFAULT);
  }

  private Bardiag(CheckSettings settings) {
    this.settings = settings;
  }

  /** Another checker, for an index, a part of a name, {@code "cpu"} or {@code "gpu"}. */
  public Bardiag withDevice(String device) {
    return new Bardiag(settings.withDevice(DeviceSelector.parse(device)));
  }

  /** Another checker, with this limit for each build and each launch. */
  public Bardiag withTimeout(Duration timeout) {
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("the timeout must be positive, not " + timeout);
    }
    return new Bardiag(settings.withTimeout(timeout));
  }

  /** Another checker, whose reports give each work-group's count at each barrier. */
  public Bardiag withGroupHits() {
    return new Bardiag(settings.withGroupHits(true));
  }

  /** Another checker, which sends what kernels print here instead of to standard error. */
  public Bardiag withKernelOutput(OutputStream output) {
    return new Bardiag(settings.withKernelOutput(output));
  }

  /**
   * Checks a launch and fetches its buffers. A crash, a hang or a missing device is an inconclusive
   * result, not an exception.
   *
   * @throws org.bardiag.source.InputException if the launch does not fit the kernel, or the kernel
   *     does not build
   */
  public synchronized Result check(Launch launch) {
    CheckResult result = checker().check(launch.spec());
    return new Result(new Report(List.of(result.report())), result.buffers());
  }

  /** As {@link #check}, but leaves the buffers on the device. */
  public synchronized Result checkWithoutBuffers(Launch launch) {
    return new Result(new Report(List.of(checker().check(launch.spec()).report())), List.of());
  }

  /** Checks a launch and, if it is clean, those near it that could expose a latent bug. */
  public synchronized Result sweep(Launch launch) {
    LaunchReport given = checker().check(launch.spec()).report();
    return new Result(new Report(Sweep.around(launch.spec(), given, checker())), List.of());
  }

  private Checker checker() {
    if (checker == null) {
      checker = new Checker(settings);
    }
    return checker;
  }

  /** Ends the worker. A later check starts another. */
  @Override
  public synchronized void close() {
    if (checker != null) {
      checker.close();
      checker = null;
    }
  }
}
