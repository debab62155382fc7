package org.bardiag.check;

import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Memo;
import org.bardiag.device.CompilerMacros;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.device.OpenClException;
import org.bardiag.device.WorkerLostException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Binder;
import org.bardiag.spec.BoundLaunch;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Limits;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/**
 * Checks launches on one device, one at a time. Its worker starts at once, in the background, and
 * stays warm; parsed sources and built kernels are kept for further launches.
 */
public final class Checker implements AutoCloseable {
  private final CheckSettings settings;
  private final DeviceSession session;
  private final Sources sources;
  private @Nullable Attempt latest;
  private volatile @Nullable DeviceInfo opened;
  private volatile @Nullable String compiler;

  public Checker(CheckSettings settings) {
    this.settings = settings;
    session = new DeviceSession(settings);
    sources = new Sources(session, settings.progress());
  }

  /**
   * Checks a launch. Whatever keeps it from being checked is a report with a reason.
   *
   * @throws InputException if the spec is wrong or the kernel does not build
   */
  public CheckResult check(LaunchSpec spec) {
    return check(spec, Memo.NONE);
  }

  /**
   * Checks a launch, and reads its source only for what {@code memo} lacks.
   *
   * @param memo about this kernel alone: its name, source, headers and options, and the {@link
   *     #compiler}
   */
  public synchronized CheckResult check(LaunchSpec spec, Memo memo) {
    Attempt attempt = new Attempt(spec, memo);
    latest = attempt;
    session.vectorize(true);
    return Task.onDeepStack(attempt::run);
  }

  /** Parses a source as this device's compiler sees it. */
  public synchronized Program parse(SourceFile source, BuildOptions options) {
    return Task.onDeepStack(() -> sources.parse(source, options).program);
  }

  /** Reads the kernel that a spec launches, without running it. */
  public synchronized Inspection inspect(LaunchSpec spec) {
    return Task.onDeepStack(
        () -> {
          KernelSource kernel = new KernelSource(spec, Memo.NONE, sources, session);
          ParsedSource source = kernel.parsed();
          Limits limits = Fit.limits(session.info(), spec.options().compilerFlags());
          return new Inspection(
              source.program, kernel.signature(), limits, source.preprocessed.files());
        });
  }

  /** Preprocesses a source as this device's compiler would. */
  public synchronized Preprocessed preprocess(SourceFile source, BuildOptions options) {
    return Preprocessor.run(source, options, session.macros(options.compilerFlags()));
  }

  /** The signature of the kernel that a spec launches; see {@link #check(LaunchSpec, Memo)}. */
  public Signature signature(LaunchSpec spec, Memo memo) {
    return Task.onDeepStack(
        () ->
            memo.recall(
                KernelSource.SIGNATURE, new SignatureCodec(), () -> inspect(spec).signature()));
  }

  /** False only if the kernel that a spec launches cannot reach a barrier. */
  public boolean needsCheck(LaunchSpec spec, Memo memo) {
    return memo.recall("needs check", Codec.BOOLEAN, () -> needsCheck(spec));
  }

  private synchronized boolean needsCheck(LaunchSpec spec) {
    return Task.onDeepStack(
        () -> {
          Program program = sources.parse(spec.readSource(), spec.options()).program;
          return program.needsCheck(spec.kernelAmong(program.kernelNames()));
        });
  }

  /** The local size that the driver chooses for a kernel that allows {@code largestGroup} items. */
  public synchronized List<Long> driversLocalSize(List<Long> global, long largestGroup) {
    return DriversChoice.of(session, global, largestGroup);
  }

  /** Once the device is known, this does not wait for a check that is under way. */
  public DeviceInfo device() {
    DeviceInfo known = opened;
    if (known == null) {
      synchronized (this) {
        known = session.info();
        opened = known;
      }
    }
    return known;
  }

  /** Equal for devices on which every source means the same. */
  public String compiler() {
    String known = compiler;
    if (known == null) {
      known = CompilerMacros.identify(device());
      compiler = known;
    }
    return known;
  }

  /** The first programs that checks have needed, in order. */
  public synchronized List<Generated> firstPrograms() {
    return session.firstPrograms();
  }

  /** Starts to build, in the background, a program that a check will probably need. */
  public synchronized void expect(Generated program) {
    session.expect(program);
  }

  /** Frees the device until a check needs it again. */
  public synchronized void endWorker() {
    latest = null;
    session.discardWorker();
  }

  @Override
  public synchronized void close() {
    latest = null;
    session.close();
  }

  /** One check, with what is known so far for the report if it ends early. */
  private final class Attempt {
    private final LaunchSpec spec;
    private final Memo memo;
    private String kernel;
    private @Nullable KernelSource source;
    private @Nullable DeviceInfo info;
    private @Nullable Grid grid;
    private boolean scalar;

    Attempt(LaunchSpec spec, Memo memo) {
      this.spec = spec;
      this.memo = memo;
      String named = spec.kernel();
      kernel = named == null ? "" : named;
    }

    CheckResult run() {
      boolean used = session.isUsed();
      try {
        return check();
      } catch (InconclusiveException e) {
        if (e instanceof WorkerLostException crash
            && !crash.timedOut()
            && !Thread.currentThread().isInterrupted()) {
          if (used) {
            // An earlier kernel's stray write may have been the cause; only a new worker can tell.
            return run();
          }
          if (!scalar && mayRetryScalar(crash)) {
            scalar = true;
            session.vectorize(false);
            return run();
          }
        }
        if (e instanceof OpenClException) {
          // After a fault in a kernel, a GPU's context refuses all further work.
          session.discardWorker();
        }
        String reason = String.valueOf(e.getMessage());
        String device = info == null ? "" : info.name();
        return new CheckResult(
            LaunchReport.inconclusive(spec.name(), kernel, device, grid, reason), List.of());
      }
    }

    /** A vectoriser's width may be the sub-groups' size, so kernels that use those keep it. */
    private boolean mayRetryScalar(WorkerLostException crash) {
      return source != null
          && info != null
          && Vectorizer.mayHaveCaused(crash, info)
          && !source.mentionsSubGroups();
    }

    private CheckResult check() {
      source = new KernelSource(spec, memo, sources, session);
      Signature signature = source.signature();
      kernel = signature.kernel();
      info = session.info();
      Limits limits = Fit.limits(info, spec.options().compilerFlags());
      BoundLaunch bound = Binder.bind(spec, signature, limits);
      grid = bound.grid();
      Fit.requireGlobalMemory(spec.name(), info, bound.arguments());
      Upload upload = new Upload(spec.name(), signature, bound.arguments());
      LaunchCheck.Result result = new LaunchCheck(session, settings, source, upload, grid).run();
      LaunchReport report =
          new LaunchReport(
              spec.name(),
              kernel,
              info.name(),
              grid,
              result.outcome().findings().isEmpty() ? Verdict.CLEAN : Verdict.DIVERGENT,
              null,
              null,
              result.kernelMillis(),
              result.outcome().barriers(),
              result.outcome().findings(),
              bound.notes());
      if (scalar) {
        report = report.withNote(Vectorizer.NOTE);
      }
      List<DeviceBuffer> buffers = upload.buffers(session.device(), () -> latest == this);
      if (settings.compare() && report.verdict() == Verdict.CLEAN) {
        CheckSettings same = settings.withDevice(DeviceSelector.of(info));
        report =
            new Comparison(same, source.file, source.options, upload, grid).judge(report, buffers);
      }
      return new CheckResult(report, buffers);
    }
  }
}
