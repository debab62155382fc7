package org.bardiag.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bardiag.check.CheckResult;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.random.Prediction;
import org.bardiag.random.RandomKernel;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.bardiag.tools.Folders;

/** Compares random kernels with the interpreter, with the uniformity analysis on and off. */
final class SeedChecker implements AutoCloseable {
  private final Checker analysing;
  private final Checker voting;
  private final int lines;
  private final Path failures;

  /**
   * Each seed's kernel and specs are written below {@code failures}, and stay there if it fails.
   */
  SeedChecker(CheckSettings settings, int lines, Path failures) {
    analysing = new Checker(settings.withGroupHits(true));
    voting = new Checker(settings.withGroupHits(true).withVoteEverywhere(true));
    this.lines = lines;
    this.failures = failures;
  }

  Outcome check(long seed) {
    RandomKernel kernel = RandomKernel.generate(seed, lines);
    Outcome outcome = new Outcome("seed " + seed);
    try {
      Files.createDirectories(failures);
      Path folder = Files.createTempDirectory(failures, "seed-" + seed + "-");
      kernel.save(folder);
      for (RandomKernel.Trial trial : kernel.trials()) {
        Path spec = folder.resolve(trial.fileName());
        check(spec, trial.prediction(), outcome);
        if (outcome.failed()) {
          outcome.fail("to see it: ./bardiag run " + spec);
          return outcome;
        }
      }
      Folders.delete(folder);
      return outcome;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void check(Path file, Prediction prediction, Outcome outcome) {
    try {
      LaunchSpec spec = Specs.read(file).get(0);
      LaunchReport off = compare(voting.check(spec), prediction, "votes everywhere: ", outcome);
      LaunchReport on = compare(analysing.check(spec), prediction, "with analysis: ", outcome);
      if (!outcome.failed()) {
        outcome.compare("the findings of votes everywhere", off.findings(), on.findings());
        outcome.compare("the barriers of votes everywhere", off.barriers(), on.barriers());
      }
    } catch (RuntimeException | AssertionError e) {
      outcome.fail(e);
    }
  }

  private static LaunchReport compare(
      CheckResult result, Prediction prediction, String mode, Outcome outcome) {
    LaunchReport report = result.report();
    if (report.verdict() == Verdict.INCONCLUSIVE) {
      outcome.fail(mode + report.reason());
      return report;
    }
    Verdict verdict = prediction.divergent() ? Verdict.DIVERGENT : Verdict.CLEAN;
    outcome.compare(mode + "verdict", verdict, report.verdict());
    List<Prediction.Split> splits = report.findings().stream().map(SeedChecker::split).toList();
    outcome.compare(mode + "findings", ordered(prediction.findings()), ordered(splits));
    for (Finding finding : report.findings()) {
      outcome.compare(mode + "kind", Finding.Kind.DIVERGENCE, finding.kind());
      outcome.compare(mode + "has a cause", true, !finding.causes().isEmpty());
    }
    Map<String, List<Long>> hits = new TreeMap<>();
    for (BarrierCount row : report.barriers()) {
      hits.put(position(row.place()), row.groupHits());
      long sum = row.groupHits().stream().mapToLong(Long::longValue).sum();
      outcome.compare(mode + "total at " + position(row.place()), sum, row.hits());
    }
    outcome.compare(mode + "hits", prediction.hits(), hits);
    List<Integer> out = Expectation.integers(result.buffer("out").readAll());
    Map<Integer, List<Integer>> outputs = new TreeMap<>();
    prediction
        .outputs()
        .forEach((group, part) -> outputs.put(group, slice(out, group, part.size())));
    outcome.compare(mode + "outputs of clean groups", prediction.outputs(), outputs);
    return report;
  }

  private static List<Integer> slice(List<Integer> all, int index, int size) {
    return all.subList(index * size, (index + 1) * size);
  }

  private static List<Prediction.Split> ordered(List<Prediction.Split> splits) {
    return splits.stream().sorted(Comparator.comparing(s -> s.firstGroup().toString())).toList();
  }

  private static Prediction.Split split(Finding finding) {
    SortedMap<String, BitSet> waiting = new TreeMap<>();
    for (Finding.Waiting at : finding.waiting()) {
      List<String> path = new ArrayList<>(at.calls().stream().map(SeedChecker::position).toList());
      path.add(position(at.place()));
      waiting.put(String.join(" ", path), at.localIds());
    }
    return new Prediction.Split(
        finding.groups(), finding.firstGroup(), waiting, finding.finished());
  }

  private static String position(Place place) {
    return place.position().line() + ":" + place.position().column();
  }

  @Override
  public void close() {
    analysing.close();
    voting.close();
  }
}
