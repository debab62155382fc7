package org.bardiag.random;

import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;

/**
 * What the barrier rule says about one launch. Positions are written {@code line:column}.
 *
 * @param findings in the order of their first groups
 * @param hits for each barrier in the call graph, each group's arrivals
 * @param outputs for each clean group, its part of the buffer {@code out}
 */
public record Prediction(
    List<Split> findings,
    SortedMap<String, List<Long>> hits,
    SortedMap<Integer, List<Integer>> outputs) {

  /**
   * The groups whose items wait at the same sites, described by the first of them.
   *
   * @param waiting local ids, by the positions of the calls and then the barrier
   */
  public record Split(
      long groups, List<Long> firstGroup, SortedMap<String, BitSet> waiting, long finished) {}

  public boolean divergent() {
    return !findings.isEmpty();
  }
}
