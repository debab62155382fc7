package org.bardiag.render;

import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;

/** Numbers and lists of numbers as reports write them. */
public final class Words {
  private static final int MAX_RANGES = 8;

  private Words() {}

  /** Like {@code 1 launch} or {@code 2 launches}. */
  public static String count(long number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }

  /** Like {@code 1 barrier} or {@code 2 barriers}. */
  public static String count(long number, String noun) {
    return count(number, noun, noun + "s");
  }

  /** Like {@code 16x16}. */
  public static String size(List<Long> extents) {
    return join(extents, new StringJoiner("x"));
  }

  /** Like {@code (15,0,0)}. */
  static String point(List<Long> coordinates) {
    return join(coordinates, new StringJoiner(",", "(", ")"));
  }

  /** Like {@code 3-7}, or {@code 3} for a range of one. */
  static String range(long first, long last) {
    return first == last ? Long.toString(first) : first + "-" + last;
  }

  /** Every id, like {@code 0-7,16,24-31}. */
  static String ranges(BitSet ids) {
    return ranges(ids, Integer.MAX_VALUE);
  }

  /** Who the items are, kept short, and the verb that agrees with them. */
  static String items(BitSet ids, String oneDoes, String manyDo) {
    if (ids.isEmpty()) {
      return "some work-items " + manyDo;
    }
    return ids.cardinality() == 1
        ? "local id " + ranges(ids) + " " + oneDoes
        : "local ids " + ranges(ids, MAX_RANGES) + " " + manyDo;
  }

  /** Milliseconds to three decimals. */
  static String millis(double millis) {
    return thousandths(Math.round(millis * 1000));
  }

  /** A count of thousandths as a decimal fraction, in any locale. */
  static String thousandths(long count) {
    return count / 1000 + "." + Long.toString(1000 + count % 1000).substring(1);
  }

  private static String ranges(BitSet ids, int limit) {
    StringJoiner text = new StringJoiner(",");
    int first = ids.nextSetBit(0);
    for (int written = 0; first >= 0 && written < limit; written++) {
      int end = ids.nextClearBit(first);
      text.add(range(first, end - 1));
      first = ids.nextSetBit(end);
    }
    return first < 0 ? text.toString() : text + ",... (" + ids.cardinality() + " in all)";
  }

  private static String join(List<Long> numbers, StringJoiner joiner) {
    for (long number : numbers) {
      joiner.add(Long.toString(number));
    }
    return joiner.toString();
  }
}
