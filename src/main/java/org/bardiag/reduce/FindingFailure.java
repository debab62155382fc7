package org.bardiag.reduce;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.check.Inspection;
import org.bardiag.preprocess.Token;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.LocatedException;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;

/** A finding of the same kind, at the same barrier and through the same test. */
final class FindingFailure implements Failure {
  private static final Set<String> TEST_KEYWORDS = Set.of("if", "switch", "for", "while", "do");

  private final CheckSettings settings;
  private final Finding.Kind kind;
  private final String description;
  private final Draft first;
  private final boolean fillsLocalMemory;

  /** Takes the first finding in the launch's report. */
  FindingFailure(LaunchSpec spec, LaunchReport report, Checker checker, CheckSettings settings) {
    this.settings = settings;
    Finding original = report.findings().get(0);
    kind = original.kind();
    description = "the " + kind + " at " + original.waiting().get(0).place().position();
    first =
        marked(
            expanded(spec.withExpect(Verdict.DIVERGENT), report, checker.inspect(spec)), checker);
    // A kernel that diverges only through its unset memory is still the user's failure.
    fillsLocalMemory =
        LocalFill.launches(first).stream().allMatch(launch -> shows(launch, checker));
  }

  private static Draft expanded(LaunchSpec spec, LaunchReport report, Inspection kernel) {
    Map<String, Json> arguments = new LinkedHashMap<>();
    List<Json> values = spec.arguments(kernel.signature());
    for (int i = 0; i < values.size(); i++) {
      arguments.put(kernel.signature().parameters().get(i).name(), values.get(i));
    }
    Setup.Launch launch =
        new Setup.Launch(
            spec,
            report.kernel(),
            Objects.requireNonNull(report.grid()),
            Json.object(arguments),
            kernel.limits());
    return new Draft(
        new Code(kernel.program().unit().tokens()),
        new Setup(spec.options().compilerFlags(), launch),
        Marks.NONE);
  }

  /** Positions in the user's macros are ambiguous, so the marks come from our own listing. */
  private Draft marked(Draft draft, Checker checker) {
    List<Finding> findings = checker.check(draft.spec()).report().findings();
    if (findings.isEmpty() || findings.get(0).kind() != kind) {
      throw new InconclusiveException(
          description
              + " did not happen again, so it cannot be reduced; does the kernel read unset memory, or race?");
    }
    Listing listing = draft.listing();
    Finding.Waiting site = findings.get(0).waiting().get(0);
    Token cause =
        findings.get(0).causes().stream()
            .map(each -> listing.tokenAt(each.place()))
            .filter(token -> token != null && TEST_KEYWORDS.contains(token.text()))
            .findFirst()
            .orElse(null);
    Set<Token> spared = new HashSet<>();
    site.calls().forEach(call -> spared.add(listing.tokenAt(call)));
    for (Finding.Cause read : findings.get(0).causes()) {
      Token name =
          read.construct() == Finding.Construct.READ ? listing.tokenAt(read.place()) : null;
      if (name != null && name.kind() == Token.Kind.IDENTIFIER) {
        // Without one of its stores, the variable would race only with what the memory held.
        draft.code().tokens().stream()
            .filter(token -> token.text().equals(name.text()))
            .forEach(spared::add);
      }
    }
    return draft.with(new Marks(listing.tokenAt(site.place()), cause, spared));
  }

  @Override
  public Draft first() {
    return first;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public Judge newJudge(Duration timeout) {
    Checker checker = new Checker(Reducer.quiet(settings, timeout));
    return new Judge() {
      @Override
      public boolean failsAlike(Draft draft) {
        return (fillsLocalMemory ? LocalFill.launches(draft) : List.of(draft))
            .stream().allMatch(launch -> shows(launch, checker));
      }

      @Override
      public void close() {
        checker.close();
      }
    };
  }

  private boolean shows(Draft draft, Checker checker) {
    List<Finding> findings;
    try {
      findings = checker.check(draft.spec()).report().findings();
    } catch (LocatedException doesNotBuild) {
      return false;
    }
    Listing listing = draft.listing();
    Token cause = draft.marks().cause();
    return findings.stream()
        .anyMatch(
            finding ->
                finding.kind() == kind
                    && finding.waiting().stream()
                        .anyMatch(
                            site ->
                                Objects.equals(
                                    listing.tokenAt(site.place()), draft.marks().barrier()))
                    && (cause == null
                        || finding.causes().stream()
                            .anyMatch(each -> cause.equals(listing.tokenAt(each.place())))));
  }
}
