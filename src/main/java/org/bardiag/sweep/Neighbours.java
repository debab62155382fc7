package org.bardiag.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.InputException;
import org.bardiag.spec.Binder;
import org.bardiag.spec.BoundLaunch;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Limits;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;

/** Chooses the variants of one launch. */
final class Neighbours {
  private final LaunchSpec given;
  private final Signature signature;
  private final Limits limits;
  private final Walk walk;
  private final BoundLaunch bound;
  private final Grid grid;
  private final Footprint footprint;
  private final SizeArguments sizes;
  private final Map<String, Variant> variants = new LinkedHashMap<>();
  private final Set<String> unsafe = new LinkedHashSet<>();

  Neighbours(LaunchSpec spec, TranslationUnit unit, Signature signature, Limits limits) {
    this.signature = signature;
    this.limits = limits;
    walk = new Walk(unit);
    bound = Binder.bind(spec, signature, limits);
    grid = bound.grid();
    given = spec.withSizes(grid.global(), grid.local(), grid.offset());
    footprint = walk.through(signature, bound);
    sizes = new SizeArguments(footprint, grid, Estimate.ofArguments(signature, bound));
    addListed();
    addLowered();
    if (spec.sweep().choosesLocalSizes() && signature.requiredLocalSize().isEmpty()) {
      addLocalSizes();
    }
  }

  List<Variant> variants() {
    return List.copyOf(variants.values());
  }

  /** The changes that were left out because they might overrun an array. */
  Set<String> unsafe() {
    return unsafe;
  }

  private void addListed() {
    List<String> names = signature.parameters().stream().map(Signature.Parameter::name).toList();
    for (Map.Entry<String, List<Json>> choice : given.sweep().values(signature).entrySet()) {
      for (Json value : choice.getValue()) {
        add(changed(Map.of(names.indexOf(choice.getKey()), value), true));
      }
    }
    for (List<Long> local : given.sweep().localSizes()) {
      add(resized(local, true));
    }
  }

  /** Each size on its own, one item short and then half a group short; then all together. */
  private void addLowered() {
    Map<Integer, Json> together = new LinkedHashMap<>();
    for (Map.Entry<Integer, SizeArguments.Bound> entry : sizes.bounds().entrySet()) {
      int index = entry.getKey();
      if (!given.sweep().choosesValues(signature.parameters().get(index).name())) {
        continue;
      }
      List<BigInteger> components = bound.integers(index, signature);
      List<BigInteger> allLowered = new ArrayList<>(components);
      for (int c = 0;
          c < (components.size() == 1 ? 1 : Math.min(components.size(), grid.dimensions()));
          c++) {
        int dimension = components.size() == 1 ? entry.getValue().dimension() : c;
        for (long value : lowerValues(components.get(c), entry.getValue().reach(), dimension)) {
          List<BigInteger> lowered = new ArrayList<>(components);
          lowered.set(c, BigInteger.valueOf(value));
          addIfSafe(changed(Map.of(index, json(lowered)), false), true);
          allLowered.set(
              c, allLowered.get(c).equals(components.get(c)) ? lowered.get(c) : allLowered.get(c));
        }
      }
      if (!allLowered.equals(components)) {
        together.put(index, json(allLowered));
      }
    }
    if (!together.isEmpty()) {
      addIfSafe(changed(together, false), true);
    }
  }

  private List<Long> lowerValues(BigInteger value, double reach, int dimension) {
    long size = (long) Math.min(value.doubleValue(), reach);
    long local = grid.local().get(dimension);
    long perItem = Math.max(1, size / grid.global().get(dimension));
    List<Long> values = new ArrayList<>();
    for (long lowered : new long[] {size - 1, size - perItem * ((local + 1) / 2) - 1}) {
      long ragged = local > 1 && lowered % local == 0 ? lowered - 1 : lowered;
      if (size > 1 && ragged >= 1) {
        values.add(ragged);
      }
    }
    return values;
  }

  private static Json json(List<BigInteger> components) {
    return components.size() == 1 ? Json.number(components.get(0)) : Json.numbers(components);
  }

  /** Along each dimension, the two nearest divisors of the global size on either side. */
  private void addLocalSizes() {
    int each = grid.global().stream().filter(size -> size > 1).count() > 1 ? 1 : 2;
    for (int d = 0; d < grid.dimensions(); d++) {
      long most = Math.min(grid.global().get(d), limits.maxGroupSize());
      for (int direction : new int[] {-1, 1}) {
        int found = 0;
        for (long size = grid.local().get(d) + direction;
            size >= 1 && size <= most && found < each;
            size += direction) {
          List<Long> local = new ArrayList<>(grid.local());
          local.set(d, size);
          if (grid.global().get(d) % size == 0 && local.stream().anyMatch(n -> n > 1)) {
            found++;
            if (sizes.allow(local)) {
              addIfSafe(resized(local, false), false);
            }
          }
        }
      }
    }
  }

  private Variant changed(Map<Integer, Json> changes, boolean listed) {
    List<Json> values = new ArrayList<>(given.arguments(signature));
    StringJoiner change = new StringJoiner(" ");
    changes.forEach(
        (index, value) -> {
          values.set(index, value);
          change.add(
              signature.parameters().get(index).name()
                  + "="
                  + StringUtils.deleteWhitespace(value.toString()));
        });
    return new Variant(change.toString(), given.withArguments(Json.array(values)), listed);
  }

  private Variant resized(List<Long> local, boolean listed) {
    return new Variant(
        "local=" + StringUtils.join(local, 'x'),
        given.withSizes(grid.global(), local, grid.offset()),
        listed);
  }

  private void add(Variant variant) {
    variants.putIfAbsent(variant.change(), variant);
  }

  private void addIfSafe(Variant variant, boolean guarded) {
    Footprint reached;
    try {
      reached = walk.through(signature, Binder.bind(variant.spec(), signature, limits));
    } catch (InputException beyondTheDevice) {
      return;
    }
    if ((guarded || reached.isComplete()) && reached.isAsSafeAs(footprint, guarded)) {
      add(variant);
    } else if (!variants.containsKey(variant.change())) {
      unsafe.add(variant.change());
    }
  }
}
