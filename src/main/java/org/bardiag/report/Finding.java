package org.bardiag.report;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.bardiag.source.Place;

/**
 * One bug: the groups whose items ended up waiting at the same sites, by the same calls. All but
 * {@code groups} describes the lowest of those groups. Local ids are linear, x fastest.
 *
 * @param firstGroup that group's three coordinates
 * @param localSize that group's local size
 * @param finished how many of its items reached the end of the kernel; any that neither wait nor
 *     finished were stopped in an endless loop
 */
public record Finding(
    Kind kind,
    long groups,
    List<Long> firstGroup,
    List<Long> localSize,
    List<Waiting> waiting,
    long finished,
    List<Cause> causes) {

  /** What went wrong. */
  public enum Kind {
    /** The items did not meet. */
    DIVERGENCE,
    /** All arrived, with different flags or arguments. */
    ARGUMENT_MISMATCH,
    /** A shared value that decides who reaches a barrier changed before the next barrier. */
    RACY_DECISION;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * The items that stopped at one site, by one chain of calls.
   *
   * @param localIds empty only if a very large launch did not diverge there again when repeated
   * @param calls the call positions from the kernel to the site
   * @param late how many of the items arrived only after the group had split, which at the site
   *     where it split means in a later iteration
   */
  public record Waiting(
      Place place, String builtin, long items, BitSet localIds, List<Place> calls, long late) {}

  /** A test or read to blame, and the items that it turned away or that made the read. */
  public record Cause(Place place, Construct construct, Exit exit, BitSet localIds) {}

  /** The kind of source that a cause points to. */
  public enum Construct {
    IF,
    SWITCH,
    LOOP,
    /** {@code &&}, {@code ||} or {@code ?:}. */
    OPERATOR,
    /** A jump with no test around it. */
    JUMP,
    /** The read of a shared value, in a racy decision. */
    READ
  }

  /** How a cause's items left the path to the barrier. */
  public enum Exit {
    /** They took another branch or case, or the loop's test failed for them. */
    BRANCH,
    RETURN,
    BREAK,
    CONTINUE,
    GOTO
  }
}
