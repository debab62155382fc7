package org.bardiag.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bardiag.analysis.Function;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Routine;
import org.bardiag.flow.Step;
import org.bardiag.flow.Target;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.Place;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.uniformity.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Numbers one kernel's sites, chains and jumps.
 *
 * <p>A function's chains are those of its own sites and of its calls, in order. A caller passes the
 * number of the first, so one copy of a function serves all its callers. The jumps to one target
 * have consecutive numbers, so one comparison resumes them all.
 */
final class Numbering {
  /** Counters are kept for each chain, and a device's compiler inlines every one. */
  private static final int MAX_CHAINS = 1 << 16;

  private final TranslationUnit unit;
  private final List<Step.Sync> sites = new ArrayList<>();
  private final List<Jump> jumps = new ArrayList<>();
  private final Map<Object, Integer> numbers = new IdentityHashMap<>();
  private final Map<Step, Integer> firstChains = new IdentityHashMap<>();
  private final Map<Function, List<Step>> meetings = new HashMap<>();
  private final Map<Function, Integer> chainCounts = new HashMap<>();

  Numbering(TranslationUnit unit, Map<Function, Routine> routines) {
    this.unit = unit;
    for (Routine routine : routines.values()) {
      List<Step> own = new ArrayList<>();
      collect(routine.steps(), own);
      meetings.put(routine.function(), own);
      for (Target target : routine.targets()) {
        for (Jump jump : target.jumps()) {
          jumps.add(jump);
          numbers.put(jump, jumps.size());
        }
      }
    }
    sites.sort(Comparator.comparingInt(site -> site.call().span().start()));
    for (int site = 0; site < sites.size(); site++) {
      numbers.put(sites.get(site), site);
    }
    routines.keySet().forEach(this::chainsOf);
  }

  private void collect(List<Step> steps, List<Step> own) {
    for (Step step : steps) {
      collect(step.inner(), own);
      if (step instanceof Step.Invoke) {
        own.add(step);
      } else if (step instanceof Step.Sync site) {
        own.add(step);
        sites.add(site);
      }
    }
  }

  int chainsOf(Function function) {
    Integer known = chainCounts.get(function);
    if (known != null) {
      return known;
    }
    int count = 0;
    for (Step step : meetings.getOrDefault(function, List.of())) {
      firstChains.put(step, count);
      count += step instanceof Step.Invoke call ? chainsOf(call.callee()) : 1;
      if (count > MAX_CHAINS) {
        throw new InconclusiveException(
            unit.position(function.definition().span()),
            function.name()
                + " reaches its barriers in more than "
                + MAX_CHAINS
                + " ways, the limit");
      }
    }
    chainCounts.put(function, count);
    return count;
  }

  List<Step.Sync> sites() {
    return sites;
  }

  int of(Step.Sync site) {
    return Objects.requireNonNull(numbers.get(site));
  }

  int of(Jump jump) {
    return Objects.requireNonNull(numbers.get(jump));
  }

  /** The first chain of a site or call, counted from the first of its function. */
  int firstChainOf(Step step) {
    return Objects.requireNonNull(firstChains.get(step));
  }

  SiteTable table(Function kernel, Checks checks) {
    SiteTable table =
        new SiteTable(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Step.Sync site : sites) {
      table
          .sites()
          .add(
              new SiteTable.Site(
                  unit.place(site.call().callee().span()),
                  site.builtin().name(),
                  site.builtin().subGroup()));
    }
    addChains(kernel, null, table.chains());
    Blames blames = new Blames(unit, checks);
    jumps.forEach(jump -> table.jumps().add(blames.of(jump)));
    checks.watches().forEach(watched -> table.watches().add(blames.of(watched)));
    return table;
  }

  private void addChains(
      Function function, SiteTable.@Nullable Call call, List<SiteTable.Chain> chains) {
    for (Step step : meetings.getOrDefault(function, List.of())) {
      if (step instanceof Step.Invoke invoke) {
        Place place = unit.place(invoke.call().callee().span());
        addChains(invoke.callee(), new SiteTable.Call(place, call), chains);
      } else {
        chains.add(new SiteTable.Chain(of((Step.Sync) step), call));
      }
    }
  }
}
