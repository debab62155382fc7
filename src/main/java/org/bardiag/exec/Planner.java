package org.bardiag.exec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.bardiag.cache.Memo;
import org.bardiag.cache.Shelf;
import org.bardiag.check.Checker;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Binder;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.types.Signature;

/** Decides once for each kernel what to do with its launches, and numbers these plans from 1. */
final class Planner {
  private final Set<String> wanted;
  private final Checkers checkers;
  private final Workspace workspace;
  private final Shelf shelf;
  private final Map<List<String>, Integer> numbers = new HashMap<>();
  private final List<KernelPlan> plans = new ArrayList<>();

  Planner(Set<String> wanted, Checkers checkers, Workspace workspace, Shelf shelf) {
    this.shelf = shelf;
    this.wanted = wanted;
    this.checkers = checkers;
    this.workspace = workspace;
  }

  synchronized KernelPlan plan(int number) {
    return plans.get(number - 1);
  }

  /** A program that is built again from the same sources gets the same plans. */
  synchronized int number(Recipe recipe, String kernel, String device, long largestGroup) {
    List<String> key = List.of(recipe.key(), kernel, device);
    Integer number = numbers.get(key);
    if (number == null) {
      plans.add(decide(recipe, kernel, device, largestGroup));
      number = plans.size();
      numbers.put(key, number);
    }
    return number;
  }

  private KernelPlan decide(Recipe recipe, String kernel, String device, long largestGroup) {
    if (!wanted.isEmpty() && !wanted.contains(kernel)) {
      return new KernelPlan.Excluded(kernel);
    }
    try {
      Sources sources = recipe.sources();
      SourceFile main = sources.mainFile();
      LaunchSpec spec =
          LaunchSpec.of(kernel, main.path())
              .withSource(main)
              .withKernel(kernel)
              .withOptions(workspace.optionsOf(sources));
      Checker checker = checkers.of(device);
      Memo memo = Memo.about(String.join("\0", checker.compiler(), kernel, sources.key()), shelf);
      if (!checker.needsCheck(spec, memo)) {
        return new KernelPlan.BarrierFree(kernel);
      }
      Signature signature = checker.signature(spec, memo);
      Binder.requireBindable(signature);
      return new KernelPlan.Checked(
          kernel, device, sources, spec, memo, signature, largestGroup, new AtomicLong());
    } catch (LocatedException e) {
      return new KernelPlan.Uncheckable(kernel, device, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      String reason = "cannot copy its sources: " + SourceFile.describe(e);
      return new KernelPlan.Uncheckable(kernel, device, reason);
    }
  }
}
