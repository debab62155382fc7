package org.bardiag.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.bardiag.check.Checker;
import org.bardiag.render.Words;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;
import org.jspecify.annotations.Nullable;

/** Follows each launch from its announcement to its entry in the ledger. */
final class Inspector {
  /** A launch that the layer is to copy into {@code folder} and hold back. */
  record Ticket(long number, Path folder, KernelPlan.Checked plan, Launch launch) {}

  private final ExecSettings settings;
  private final Workspace workspace;
  private final Checkers checkers;
  private final Ledger ledger;
  private final Map<Long, Ticket> open = new ConcurrentHashMap<>();
  private final AtomicLong tickets = new AtomicLong();
  private volatile @Nullable Launch last;
  private volatile @Nullable Launch beforeLast;
  private volatile boolean stopped;

  Inspector(ExecSettings settings, Workspace workspace, Checkers checkers, Ledger ledger) {
    this.settings = settings;
    this.workspace = workspace;
    this.checkers = checkers;
    this.ledger = ledger;
  }

  @Nullable Launch lastLaunch() {
    return last;
  }

  /** Whether a divergence has ended the run. */
  boolean stopped() {
    return stopped;
  }

  /** A ticket if the launch is to be checked. */
  @Nullable Ticket announce(
      KernelPlan plan, List<Long> global, List<Long> local, List<Long> offset, Obstacle obstacle) {
    String kernel = plan.kernel();
    Launch launch = new Launch(kernel, ledger.nextNumber(kernel), global, local, offset);
    beforeLast = last;
    last = launch;
    if (plan instanceof KernelPlan.Uncheckable uncheckable) {
      giveUp(launch, uncheckable.device(), uncheckable.reason());
    } else if (plan instanceof KernelPlan.BarrierFree) {
      ledger.barrierFree(kernel);
    } else if (plan instanceof KernelPlan.Checked checked
        && checked.granted().incrementAndGet() <= settings.limit()) {
      return grant(checked, launch, obstacle);
    } else {
      ledger.skipped(kernel);
    }
    return null;
  }

  /** Forgets a launch that the driver did not accept. */
  void refused(long number) {
    Ticket ticket = open.get(number);
    if (ticket != null) {
      last = ticket.launch().equals(last) ? beforeLast : last;
      ticket.plan().granted().decrementAndGet();
      discard(number);
    }
  }

  /** Ends a ticket and deletes its copies, for which its launch need not wait. */
  void discard(long number) {
    Ticket ticket = open.remove(number);
    if (ticket != null) {
      Folders.delete(ticket.folder());
    }
  }

  /**
   * Checks a launch that has been copied, and says whether the program must stop.
   *
   * @param failure why the copy is incomplete, or empty
   */
  synchronized boolean check(long number, CapturedArguments arguments, String failure) {
    Ticket ticket = open.get(number);
    if (ticket == null || stopped) {
      return stopped;
    }
    String device = ticket.plan().device();
    try {
      if (failure.isEmpty()) {
        replay(ticket, arguments.toSpec(ticket.plan().signature(), ticket.folder()));
      } else {
        giveUp(ticket.launch(), device, "cannot copy its arguments: " + failure);
      }
    } catch (IOException e) {
      giveUp(ticket.launch(), device, "cannot copy its arguments: " + SourceFile.describe(e));
    } catch (LocatedException e) {
      giveUp(ticket.launch(), device, String.valueOf(e.getMessage()));
    }
    return stopped;
  }

  /** Accounts for the launches that were still waiting when the program ended by itself. */
  void finish() {
    for (Ticket ticket : stopped ? List.<Ticket>of() : new TreeMap<>(open).values()) {
      giveUp(ticket.launch(), ticket.plan().device(), "the program ended before it could run");
    }
  }

  private @Nullable Ticket grant(KernelPlan.Checked plan, Launch launch, Obstacle obstacle) {
    if (obstacle != Obstacle.NONE) {
      giveUp(launch, plan.device(), obstacle.reason);
      return null;
    }
    try {
      Ticket ticket = new Ticket(tickets.incrementAndGet(), workspace.newFolder(), plan, launch);
      open.put(ticket.number(), ticket);
      return ticket;
    } catch (IOException e) {
      giveUp(launch, plan.device(), "cannot copy its arguments: " + SourceFile.describe(e));
      return null;
    }
  }

  private void replay(Ticket ticket, List<Json> arguments) {
    KernelPlan.Checked plan = ticket.plan();
    Launch launch = ticket.launch();
    Checker checker = checkers.of(plan.device());
    boolean unsized = launch.local().isEmpty() && plan.signature().requiredLocalSize().isEmpty();
    List<Long> local =
        unsized ? checker.driversLocalSize(launch.global(), plan.largestGroup()) : launch.local();
    LaunchSpec spec =
        plan.spec()
            .withName(launch.name())
            .withSizes(launch.global(), local, launch.offset())
            .withArguments(Json.array(arguments));
    LaunchReport report = checker.check(spec, plan.memo()).report();
    if (unsized) {
      report =
          report.withNote(
              "the program gave no local size; the driver chooses "
                  + Words.size(local)
                  + " for a test kernel of this global size");
    }
    stopped = report.verdict() == Verdict.DIVERGENT && !settings.keepGoing();
    ledger.add(report, found -> SavedLaunch.save(found, plan, spec, settings.captures()));
  }

  private void giveUp(Launch launch, String device, String reason) {
    ledger.add(launch.unchecked(device, reason), UnaryOperator.identity());
  }
}
