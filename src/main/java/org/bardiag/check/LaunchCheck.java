package org.bardiag.check;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.device.Build;
import org.bardiag.device.KernelNeeds;
import org.bardiag.device.OpenClException;
import org.bardiag.device.WorkerLostException;
import org.bardiag.diagnose.Diagnosis;
import org.bardiag.diagnose.Outcome;
import org.bardiag.rewrite.InstrumentedKernel;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.types.Grid;

/**
 * Instruments, builds and runs one bound launch. Instrumentation costs local memory and registers,
 * so where the usual form does not fit the device, another is tried. The sizes never change.
 */
final class LaunchCheck {
  /** What the counters showed. */
  record Result(Outcome outcome, double kernelMillis) {}

  private record Built(RewriteOptions how, InstrumentedKernel kernel, Build build) {}

  private final DeviceSession session;
  private final CheckSettings settings;
  private final KernelSource source;
  private final Upload upload;
  private final Grid grid;
  private final String kernel;
  private final Blame blame;

  LaunchCheck(
      DeviceSession session,
      CheckSettings settings,
      KernelSource source,
      Upload upload,
      Grid grid) {
    this.session = session;
    this.settings = settings;
    this.source = source;
    this.upload = upload;
    this.grid = grid;
    this.kernel = upload.signature().kernel();
    this.blame = source.blame;
  }

  Result run() {
    RewriteOptions usual =
        RewriteOptions.DEFAULT
            .withVoteEverywhere(settings.voteEverywhere())
            .withSharedBuffers(upload.sharesBuffers());
    Built built = fitLocalMemory(usual);
    // NVIDIA's driver reports a lower limit than it has, so only a refusal counts.
    try {
      return launch(built);
    } catch (OpenClException e) {
      if (!isTooLarge(e, built)) {
        throw e;
      }
    }
    if (upload.signature().requiredLocalSize().isEmpty()) {
      built = build(built.how.withRequiredLocalSize(threeDimensions(grid.local())));
    }
    try {
      if (built.build.succeeded()) {
        return launch(built);
      }
    } catch (OpenClException e) {
      if (!refusesSize(e)) {
        throw e;
      }
    }
    requireThatOriginalTakesGroup();
    throw new InconclusiveException(
        ("once instrumented, kernel '" + kernel + "' is too large for work-groups of ")
            + (grid.fullGroupSize() + " items on this device; try a smaller \"local\" size"));
  }

  private Built fitLocalMemory(RewriteOptions usual) {
    Built built = build(usual);
    if (!built.build.succeeded()) {
      blame.requireThatItBuilds();
    }
    // Some compilers refuse too much local memory, others leave that to the launch.
    if (built.kernel.localBytes() > 0 && !(built.build.succeeded() && leavesRoom(built))) {
      built = build(usual.withGlobalVotes(true));
    }
    if (!built.build.succeeded()) {
      throw blame.onlyInstrumentedFails(built.build);
    }
    long ownBytes = needs(built).localBytes();
    Fit.requireLocalMemory(upload.launch(), session.info(), ownBytes, upload.arguments());
    return built;
  }

  private boolean leavesRoom(Built built) {
    return Fit.surelyFits(session.info(), needs(built).localBytes(), upload.arguments());
  }

  private Built build(RewriteOptions how) {
    Form form = source.instrument(kernel, how);
    String what = "the instrumented " + source.file.path();
    try {
      Build build = session.buildGenerated(form.text(), source.options.compilerFlags(), what);
      return new Built(how, form.kernel(), build);
    } catch (WorkerLostException e) {
      if (!e.timedOut() && !Thread.currentThread().isInterrupted()) {
        blame.requireThatItBuilds();
      }
      throw e;
    }
  }

  private Result launch(Built built) {
    CountingLaunch launch =
        new CountingLaunch(
            session.device(),
            built.build,
            built.kernel.entryName(),
            upload,
            grid,
            settings.progress());
    Outcome outcome = Diagnosis.run(built.kernel, grid, settings.groupHits(), launch);
    return new Result(outcome, launch.kernelMillis());
  }

  private KernelNeeds needs(Built built) {
    return session.device().needs(built.build, built.kernel.entryName());
  }

  private boolean isTooLarge(OpenClException error, Built built) {
    return refusesSize(error) && needs(built).maxGroupSize() < grid.fullGroupSize();
  }

  private static boolean refusesSize(OpenClException error) {
    return error.problem().startsWith("clEnqueueNDRangeKernel")
        && List.of("CL_INVALID_WORK_GROUP_SIZE", "CL_OUT_OF_RESOURCES").contains(error.error());
  }

  private void requireThatOriginalTakesGroup() {
    long most =
        session
            .needsOfOriginal(source.file, source.options, kernel)
            .map(KernelNeeds::maxGroupSize)
            .orElse(Long.MAX_VALUE);
    if (most < grid.fullGroupSize()) {
      throw new InputException(
          (upload.launch() + ": \"local\" gives " + grid.fullGroupSize() + " work-items, but ")
              + (session.info().name() + " runs kernel '" + kernel + "' in groups of at most ")
              + (most + "; use a smaller local size"));
    }
  }

  private static List<Long> threeDimensions(List<Long> sizes) {
    List<Long> padded = new ArrayList<>(sizes);
    while (padded.size() < 3) {
      padded.add(1L);
    }
    return padded;
  }
}
