package org.bardiag.rewrite;

import org.bardiag.report.Finding;

/**
 * The layout of the log, a buffer of 32-bit words that starts out zero but for its header.
 *
 * <ol>
 *   <li>The header. Offsets in it count words.
 *   <li>For each group, how often it passed each site; for a sub-group site, how many items did.
 *   <li>For each group, its kind of fault if it diverged, and then how many items are parked at
 *       each place, in 16 bits each. Place 0 is in an endless loop, and the chains follow.
 *   <li>Records of single items, for as many groups as fit. A record goes to the lowest divergent
 *       group that maps to it, and holds that group's number inverted, then each item's {@code off}
 *       and {@code why}.
 *   <li>Each group's vote slots, if those are not in local memory.
 * </ol>
 */
public final class LogFormat {
  /** The words of the header. */
  public enum Header {
    /** Set by the device. */
    ANY_DIVERGED,
    PARKED_AT,
    RECORDS_AT,
    RECORDS,
    RECORD_WORDS,
    /** Lower groups get no record. */
    FIRST_RECORDED,
    VOTES_AT
  }

  /** One cache line, so that counters do not share it. */
  public static final int HEADER_WORDS = 16;

  /** In {@code off}, marks the rest as the place at which the item is parked. */
  public static final int PARKED = 1 << 31;

  /**
   * In {@code why}, the kind of fault starts at this bit. The bits below hold the item's jump or,
   * for a racy decision, twice the watch's number, plus one if the item made that read.
   */
  public static final int KIND_SHIFT = 28;

  private LogFormat() {}

  /** A kind of fault as the log has it; never 0. */
  public static int code(Finding.Kind kind) {
    return kind.ordinal() + 1;
  }

  /** The words in one group's row of parked items. */
  public static int parkedWidth(int chains) {
    return 1 + (chains + 2) / 2;
  }
}
