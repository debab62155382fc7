package org.bardiag.conformance;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.bardiag.check.CheckResult;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.check.Workbench;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.bardiag.tools.Folders;
import org.bardiag.tools.Jobs;

/** One folder of {@code testkernels/}. */
record TestKernel(String name, LaunchSpec spec, Expectation expectation) {
  static final Path ROOT = Path.of("testkernels");

  static List<TestKernel> all(Predicate<String> wanted) throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<TestKernel> kernels = new ArrayList<>();
    for (Path file : Folders.find(ROOT, "expect.json")) {
      String name = ROOT.relativize(file.getParent()).toString();
      Path portable = file.resolveSibling("spec.json");
      Path spec = Files.exists(portable) ? portable : file.resolveSibling("launch.json");
      if (wanted.test(name)) {
        Expectation expectation = json.readValue(file.toFile(), Expectation.class);
        kernels.add(new TestKernel(name, Specs.read(spec).get(0), expectation));
      }
    }
    return kernels;
  }

  static List<Outcome> checkAll(List<TestKernel> kernels, CheckSettings settings, int jobs) {
    Set<Ability> abilities;
    try (Workbench workbench = new Workbench(settings)) {
      abilities = Ability.of(workbench);
    }
    return Jobs.run(
        kernels,
        jobs,
        () -> new Checker(settings),
        (checker, kernel) -> kernel.check(checker, settings, abilities));
  }

  List<Ability> lacking(Set<Ability> abilities) {
    List<Ability> needs = expectation.needs() == null ? List.of() : expectation.needs();
    return needs.stream().filter(need -> !abilities.contains(need)).toList();
  }

  /** The settings, with a short time-out for a kernel that is meant to hang. */
  CheckSettings adjust(CheckSettings settings) {
    Integer seconds = expectation.timeoutSeconds();
    return seconds == null ? settings : settings.withTimeout(Duration.ofSeconds(seconds));
  }

  Outcome check(Checker shared, CheckSettings settings, Set<Ability> abilities) {
    Outcome outcome = new Outcome(name, lacking(abilities));
    if (!outcome.applicable()) {
      return outcome;
    }
    try (Checker own =
        expectation.timeoutSeconds() == null ? null : new Checker(adjust(settings))) {
      CheckResult result = (own == null ? shared : own).check(spec);
      expectation.compare(result.report(), buffer -> result.buffer(buffer).readAll(), outcome);
    } catch (RuntimeException | AssertionError e) {
      outcome.fail(e);
    }
    return outcome;
  }
}
