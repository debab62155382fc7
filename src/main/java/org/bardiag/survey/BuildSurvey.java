package org.bardiag.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bardiag.analysis.Program;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.DeviceSession;
import org.bardiag.check.Task;
import org.bardiag.device.Build;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.device.WorkerLostException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.report.BuildReport;
import org.bardiag.report.BuildReport.Form;
import org.bardiag.report.BuildReport.Row;
import org.bardiag.report.BuildReport.Status;
import org.bardiag.rewrite.Instrumenter;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.LimitException;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;
import org.bardiag.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Builds a source as written, preprocessed and instrumented, on each chosen device. */
public final class BuildSurvey {
  /**
   * What the survey found.
   *
   * @param expanded the preprocessed source for the first device on which the original fails, else
   *     for the first device; null if it could not be made
   */
  public record Result(BuildReport report, @Nullable Preprocessed expanded) {}

  private final SourceFile source;
  private final BuildOptions options;
  private final @Nullable String kernel;
  private final List<Row> rows = new ArrayList<>();
  private @Nullable Preprocessed expanded;
  private boolean expandedForFailure;

  private BuildSurvey(SourceFile source, BuildOptions options, @Nullable String kernel) {
    this.source = source;
    this.options = options;
    this.kernel = kernel;
  }

  /**
   * Runs the builds.
   *
   * @param kernel the one to instrument, or null for all
   */
  public static Result run(
      SourceFile source, BuildOptions options, @Nullable String kernel, CheckSettings settings) {
    return Task.onDeepStack(() -> new BuildSurvey(source, options, kernel).run(settings));
  }

  private Result run(CheckSettings settings) {
    List<DeviceInfo> all = Device.list(settings.timeout(), settings.kernelOutput());
    for (DeviceInfo device : settings.device().select(all)) {
      CheckSettings own = settings.withDevice(DeviceSelector.of(device));
      try (DeviceSession session = new DeviceSession(own)) {
        survey(device, session);
      }
    }
    return new Result(new BuildReport(source.path().toString(), List.copyOf(rows)), expanded);
  }

  private void survey(DeviceInfo device, DeviceSession session) {
    // Preprocessing comes first, so that no driver gets a source that is over our limits.
    Preprocessed tokens;
    try {
      tokens = Preprocessor.run(source, options, session.macros(options.compilerFlags()));
    } catch (LimitException e) {
      throw e;
    } catch (LocatedException e) {
      if (attempt(device, Form.ORIGINAL, () -> session.buildOriginal(source, options))) {
        add(device, Form.INSTRUMENTED, Status.UNTRIED, "", String.valueOf(e.getMessage()));
      }
      return;
    }
    boolean builds = attempt(device, Form.ORIGINAL, () -> session.buildOriginal(source, options));
    if (expanded == null || (!builds && !expandedForFailure)) {
      expanded = tokens;
      expandedForFailure = !builds;
    }
    if (builds || attempt(device, Form.EXPANDED, () -> buildExpanded(session, tokens))) {
      attempt(device, Form.INSTRUMENTED, () -> buildInstrumented(session, tokens));
    }
  }

  private Build buildExpanded(DeviceSession session, Preprocessed tokens) {
    BuildOptions flags = new BuildOptions(List.of(), List.of(), List.of(), options.compilerFlags());
    return session.buildOriginal(new SourceFile(source.path(), tokens.text(true)), flags);
  }

  private Build buildInstrumented(DeviceSession session, Preprocessed tokens) {
    Program program = Program.parse(tokens.tokens());
    List<String> kernels = program.kernelNames();
    if (kernel != null && !kernels.contains(kernel)) {
      throw new InputException(
          source.path() + " has no kernel \"" + kernel + "\"; " + Spelling.advice(kernel, kernels));
    }
    List<String> chosen = kernel == null ? kernels : List.of(kernel);
    String what = "the instrumented " + source.path();
    String text = Instrumenter.instrument(program, chosen, RewriteOptions.DEFAULT).source();
    Build build = session.buildGenerated(text, options.compilerFlags(), what);
    if (build.succeeded()) {
      return build;
    }
    // As in a check: the votes may not have fitted beside the kernel's own local memory.
    RewriteOptions globalVotes = RewriteOptions.DEFAULT.withGlobalVotes(true);
    text = Instrumenter.instrument(program, chosen, globalVotes).source();
    return session.buildGenerated(text, options.compilerFlags(), what);
  }

  private boolean attempt(DeviceInfo device, Form form, Supplier<Build> builder) {
    try {
      Build build = builder.get();
      boolean ok = build.succeeded();
      add(device, form, ok ? Status.OK : Status.FAILED, ok ? "" : build.status(), build.log());
      return ok;
    } catch (WorkerLostException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw e;
      }
      add(device, form, e.timedOut() ? Status.TIMED_OUT : Status.CRASHED, "", e.problem());
    } catch (InconclusiveException e) {
      add(device, form, Status.UNTRIED, "", String.valueOf(e.getMessage()));
    }
    return false;
  }

  private void add(DeviceInfo device, Form form, Status status, String error, String log) {
    rows.add(
        new Row(device.index(), device.name(), device.driverVersion(), form, status, error, log));
  }
}
