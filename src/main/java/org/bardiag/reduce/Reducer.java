package org.bardiag.reduce;

import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.check.Progress;
import org.bardiag.check.Task;
import org.bardiag.device.DeviceSelector;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.syntax.Expr;

/** Finds how a kernel fails, and runs the passes until none shrinks it further. */
public final class Reducer {
  /** Down to this size, the kernel's own reason for diverging is worth more than a line saved. */
  private static final int SMALL_LINES = 12;

  private static final int SMALL_TEST_TOKENS = 24;
  private static final int REJECTIONS_FOR_CAUSE = 12;
  private static final Duration TIME_FOR_CAUSE = Duration.ofSeconds(40);
  private static final long LARGE_LAUNCH_GROUPS = 64;

  /**
   * How a reduction ended.
   *
   * @param failure what was kept, in words
   * @param trials how many candidates went to a device
   * @param finished false if the time limit ended it
   */
  public record Summary(
      String failure, int linesBefore, Reproducer reproducer, int trials, boolean finished) {}

  private final CheckSettings settings;
  private final int jobs;
  private final Instant start = Instant.now();
  private final Instant deadline;
  private final Consumer<Reproducer> keeper;

  /** {@code keeper} is given the first reproducer and each smaller one, as soon as it is found. */
  public Reducer(
      CheckSettings settings, int jobs, Duration timeLimit, Consumer<Reproducer> keeper) {
    this.settings = settings;
    this.jobs = jobs;
    this.deadline = start.plus(timeLimit);
    this.keeper = keeper;
  }

  /**
   * Reduces the first launch that fails: its build failure if it has one, else its first finding.
   */
  public Summary reduce(List<LaunchSpec> launches) {
    return Task.onDeepStack(() -> shrink(firstFailure(launches)));
  }

  private Failure firstFailure(List<LaunchSpec> launches) {
    try (Checker checker = new Checker(settings)) {
      for (LaunchSpec spec : launches) {
        Failure failure = BuildFailure.find(spec.readSource(), spec.options(), settings, false);
        if (failure != null) {
          return failure;
        }
        LaunchReport report = checker.check(spec).report();
        if (!report.findings().isEmpty()) {
          return new FindingFailure(spec, report, checker, settings);
        }
        if (report.verdict() != Verdict.CLEAN) {
          throw new InconclusiveException(
              "only a finding or a build failure can be reduced, and this launch could not be checked: "
                  + report.reason());
        }
      }
    }
    throw new InputException(
        "the kernel builds and its launch is clean, so there is nothing to reduce");
  }

  /** Reduces a build failure on the chosen device, or on any if none was chosen. */
  public Summary reduce(SourceFile source, BuildOptions options) {
    return Task.onDeepStack(
        () -> {
          Failure failure =
              BuildFailure.find(
                  source, options, settings, settings.device().equals(DeviceSelector.DEFAULT));
          if (failure == null) {
            throw new InputException(
                source.path()
                    + " builds, so there is nothing to reduce; for a divergence, give its launch with --args");
          }
          return shrink(failure);
        });
  }

  /** Settings for candidates, whose crashes and output are of no interest. */
  static CheckSettings quiet(CheckSettings settings, Duration timeout) {
    return settings
        .withTimeout(timeout)
        .withProgress(Progress.NONE)
        .withKernelOutput(OutputStream.nullOutputStream());
  }

  private Summary shrink(Failure failure) {
    keeper.accept(Reproducer.of(failure.first()));
    // Finding the failure took several builds of the whole kernel, so no candidate needs longer.
    try (Jury jury =
        new Jury(failure, jobs, Duration.between(start, Instant.now()), settings.timeout())) {
      Search search =
          new Search(
              failure.first(),
              jury,
              this::isOutOfTime,
              draft -> {
                settings
                    .progress()
                    .began(
                        "down to "
                            + draft.listing().lines()
                            + " lines after "
                            + jury.trials()
                            + " candidates");
                keeper.accept(Reproducer.of(draft));
              });
      runPasses(search);
      return new Summary(
          failure.description(),
          failure.first().listing().lines(),
          Reproducer.of(search.best()),
          jury.trials(),
          !isOutOfTime());
    }
  }

  private boolean isOutOfTime() {
    return Instant.now().isAfter(deadline);
  }

  private static void runPasses(Search search) {
    Setup.Launch launch = search.best().setup().launch();
    search.tryDroppingDeadCode();
    if (launch != null) {
      search.oneByOne(
          draft ->
              List.of(ExpressionEdits.initialise(draft).stream().reduce(Edit.NONE, Edit::and)));
      if (launch.grid().groups() > LARGE_LAUNCH_GROUPS) {
        search.oneByOne(LaunchEdits::shrinkGrid);
      }
    }
    // Where the cause hangs on much of the code, it is quicker to cut it loose than to keep it.
    search.briefly(
        REJECTIONS_FOR_CAUSE,
        TIME_FOR_CAUSE,
        () -> {
          boolean shrinking = true;
          while (shrinking) {
            shrinking = shrinkStructure(search);
          }
        });
    boolean improved = true;
    while (improved) {
      improved = simplifyCause(search) || shrinkStructure(search) || shrinkExpressions(search);
      if (!improved
          && search.best().marks().cause() != null
          && search.best().listing().lines() > SMALL_LINES) {
        search.forgetCause();
        improved = true;
      }
      // A compiler also reads code that has no effect, which may be all that the error needs.
      improved = improved || (launch == null && search.spareDeadCode());
    }
    search.inGroups(LaunchEdits::deleteFlags);
    search.oneByOne(LaunchEdits::shrinkGrid);
    search.oneByOne(LaunchEdits::shrinkBuffers);
  }

  /** The passes that remove lines. */
  private static boolean shrinkStructure(Search search) {
    boolean improved = search.inGroups(StatementEdits::deleteDirectives);
    improved |= search.inGroups(DeadCode::edits);
    improved |= search.inGroups(StatementEdits::deleteExternals);
    improved |= search.inGroups(draft -> StatementEdits.deleteStatements(draft, 0));
    improved |= search.inGroups(StatementEdits::deleteSegments);
    improved |= search.inGroups(StatementEdits::unwrap);
    improved |= search.inGroups(draft -> StatementEdits.deleteStatements(draft, 1));
    improved |= search.inGroups(draft -> StatementEdits.deleteStatements(draft, 2));
    improved |= search.oneByOne(StatementEdits::isolateCalls);
    improved |= search.inGroups(FunctionEdits::deleteParameters);
    improved |= search.oneByOne(FunctionEdits::inline);
    improved |= search.oneByOne(ExpressionEdits::foldAssignments);
    improved |= search.inGroups(ExpressionEdits::inlineVariables);
    return search.inGroups(StatementEdits::deleteMembers) || improved;
  }

  private static boolean simplifyCause(Search search) {
    return search.best().listing().lines() > SMALL_LINES
        && search.oneByOne(ExpressionEdits::causeToItemId);
  }

  /** Stops at the first pass that helps, since that may have freed something larger. */
  private static boolean shrinkExpressions(Search search) {
    Expr test = ExpressionEdits.causeTest(search.best());
    boolean inCause =
        search.best().listing().lines() > SMALL_LINES
            || (test != null && Syntax.length(test.span()) > SMALL_TEST_TOKENS);
    return search.oneByOne(draft -> ExpressionEdits.toZero(draft, inCause))
        || search.oneByOne(draft -> ExpressionEdits.toOperand(draft, inCause))
        || search.oneByOne(draft -> ExpressionEdits.toOne(draft, inCause))
        || search.oneByOne(draft -> ExpressionEdits.toItemId(draft, inCause));
  }
}
