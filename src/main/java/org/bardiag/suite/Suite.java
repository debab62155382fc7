package org.bardiag.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.source.LocatedException;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.sweep.Sweep;

/** Checks launches against their expectations, each job with a warm worker of its own. */
public final class Suite {
  /**
   * The reports, in the order of the entries.
   *
   * @param badInput whether a spec was wrong or a kernel did not build; such a launch is reported
   *     as inconclusive
   */
  public record Outcome(Report report, boolean badInput) {}

  private final List<Entry> entries;
  private final CheckSettings settings;
  private final boolean sweep;
  private final List<CompletableFuture<Outcome>> outcomes = new ArrayList<>();
  private final AtomicInteger next = new AtomicInteger();

  private Suite(List<Entry> entries, CheckSettings settings, boolean sweep) {
    this.entries = entries;
    this.settings = settings;
    this.sweep = sweep;
    entries.forEach(entry -> outcomes.add(new CompletableFuture<>()));
  }

  /** Runs the suite; {@code listener} hears of each report, in order and on this thread. */
  public static Outcome run(
      List<Entry> entries,
      CheckSettings settings,
      int jobs,
      boolean sweep,
      Consumer<LaunchReport> listener) {
    Suite suite = new Suite(entries, settings, sweep);
    List<CompletableFuture<Void>> running = new ArrayList<>();
    for (int job = 0; job < Math.min(jobs, entries.size()); job++) {
      running.add(
          CompletableFuture.runAsync(suite::work, work -> new Thread(work, "bardiag-job").start()));
    }
    try {
      return suite.collect(listener);
    } finally {
      suite.next.set(entries.size());
      running.forEach(CompletableFuture::join);
    }
  }

  /** Like {@link #run}, once for each device, which each launch's name then ends with. */
  public static Outcome runOnEveryDevice(
      List<Entry> entries,
      CheckSettings settings,
      int jobs,
      boolean sweep,
      Consumer<LaunchReport> listener) {
    List<LaunchReport> reports = new ArrayList<>();
    boolean badInput = false;
    for (DeviceInfo device : Device.list(settings.timeout(), settings.kernelOutput())) {
      String suffix = " [device " + device.index() + ": " + device.name() + "]";
      List<Entry> named =
          entries.stream()
              .map(entry -> entry.map(spec -> spec.withName(spec.name() + suffix)))
              .toList();
      Outcome outcome =
          run(named, settings.withDevice(DeviceSelector.of(device)), jobs, sweep, listener);
      reports.addAll(outcome.report().launches());
      badInput |= outcome.badInput();
    }
    return new Outcome(new Report(reports), badInput);
  }

  private Outcome collect(Consumer<LaunchReport> listener) {
    List<LaunchReport> reports = new ArrayList<>();
    boolean badInput = false;
    for (CompletableFuture<Outcome> pending : outcomes) {
      Outcome outcome = pending.join();
      outcome.report().launches().forEach(listener);
      reports.addAll(outcome.report().launches());
      badInput |= outcome.badInput();
    }
    return new Outcome(new Report(reports), badInput);
  }

  private void work() {
    try (Checker checker = new Checker(settings.withProgress(this::announce))) {
      for (int i = next.getAndIncrement(); i < entries.size(); i = next.getAndIncrement()) {
        outcomes.get(i).complete(check(entries.get(i), checker));
      }
    } catch (RuntimeException | Error broken) {
      outcomes.forEach(outcome -> outcome.completeExceptionally(broken));
    }
  }

  private void announce(String activity) {
    settings
        .progress()
        .began(Math.min(next.get(), entries.size()) + "/" + entries.size() + " " + activity);
  }

  private Outcome check(Entry entry, Checker checker) {
    Verdict expected = entry instanceof Entry.Launch ? entry.spec().expect() : Verdict.CLEAN;
    try {
      LaunchSpec spec = entry.spec();
      LaunchReport report = checker.check(spec).report();
      List<LaunchReport> reports =
          sweep && expected == Verdict.CLEAN
              ? Sweep.around(spec, report, checker)
              : List.of(report);
      return new Outcome(
          new Report(reports.stream().map(each -> each.withExpected(expected)).toList()), false);
    } catch (RuntimeException | VirtualMachineError e) {
      String reason =
          e instanceof LocatedException
              ? String.valueOf(e.getMessage())
              : "internal error, which is bardiag's fault (" + e + ")";
      LaunchReport report =
          LaunchReport.inconclusive(entry.name(), "", "", null, reason).withExpected(expected);
      return new Outcome(new Report(List.of(report)), e instanceof InputException);
    }
  }
}
