package org.bardiag.sweep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bardiag.types.Grid;

/** Tells from a kernel's comparisons which integer arguments give the size of its problem. */
final class SizeArguments {
  /**
   * An argument that bounds the ids along a dimension.
   *
   * @param reach the value above which it stops no work-item
   */
  record Bound(int dimension, double reach) {}

  private final Grid grid;
  private final List<Estimate> arguments;
  private final SortedMap<Integer, Bound> bounds = new TreeMap<>();
  private final Map<Integer, Double> largestLocal = new HashMap<>();

  SizeArguments(Footprint footprint, Grid grid, List<Estimate> arguments) {
    this.grid = grid;
    this.arguments = arguments;
    for (Footprint.Comparison comparison : footprint.comparisons()) {
      Estimate both = comparison.left().hull(comparison.right());
      for (int parameter : both.parameters()) {
        consider(parameter, comparison, both);
      }
    }
    List.copyOf(bounds.keySet()).forEach(this::addRowLengths);
  }

  /** In {@code if (gid / width >= height)}, the width is a size if the two make up the launch. */
  private void addRowLengths(int rows) {
    for (int i = 0; i < arguments.size() && grid.dimensions() == 1; i++) {
      double length = arguments.get(i).high();
      double count = arguments.get(rows).high();
      if (arguments.get(i).parameters().contains(i)
          && count > 1
          && length * count == grid.global().get(0).doubleValue()) {
        bounds.putIfAbsent(i, new Bound(0, length));
      }
    }
  }

  private void consider(int parameter, Footprint.Comparison comparison, Estimate both) {
    int dimension =
        both.ids().stream()
            .filter(Estimate.Id::perItem)
            .mapToInt(Estimate.Id::dimension)
            .min()
            .orElse(Integer.MAX_VALUE);
    if (dimension >= grid.dimensions()) {
      return;
    }
    Estimate argument = arguments.get(parameter);
    boolean onLeft = comparison.left().parameters().contains(parameter);
    Estimate limit = onLeft ? comparison.left() : comparison.right();
    Estimate id = onLeft ? comparison.right() : comparison.left();
    double value = argument.high();
    double local = grid.local().get(dimension).doubleValue();
    if (both.ids().stream().anyMatch(Estimate.Id::perGroup)) {
      boolean direct = limit.ids().isEmpty() && limit.high() == value && limit.low() == value;
      add(parameter, new Bound(dimension, direct ? id.high() + 1 : value));
    } else if (value >= grid.global().get(dimension).doubleValue()) {
      add(parameter, new Bound(dimension, value));
    } else if (value >= local) {
      // Only local ids are held against it, so it tells the kernel how large a group may be.
      largestLocal.merge(dimension, value, Math::min);
      if (value > (double) grid.fullGroupSize()) {
        add(parameter, new Bound(dimension, value));
      }
    }
  }

  private void add(int parameter, Bound bound) {
    bounds.merge(parameter, bound, (a, b) -> b.reach() > a.reach() ? b : a);
  }

  /** By the index of the parameter. */
  SortedMap<Integer, Bound> bounds() {
    return bounds;
  }

  /** Whether the arguments allow for this local size. */
  boolean allow(List<Long> local) {
    return largestLocal.entrySet().stream()
        .allMatch(most -> local.get(most.getKey()).doubleValue() <= most.getValue());
  }
}
