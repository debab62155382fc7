package org.bardiag.rewrite;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.report.Finding;
import org.bardiag.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * What the numbers in a kernel's log stand for.
 *
 * @param sites the barrier sites in the kernel's call graph, in source order
 * @param chains each way of reaching a site by calls
 * @param jumps whom to blame for each value of {@code off}, starting at 1
 * @param watches whom to blame for each watch: its read, then the tests that the read feeds
 */
public record SiteTable(
    List<Site> sites, List<Chain> chains, List<Blame> jumps, List<List<Blame>> watches) {

  /** A call of a built-in that all items of a group or sub-group must make together. */
  public record Site(Place place, String builtin, boolean subGroup) {}

  /** A site, and the last call on the way to it. */
  public record Chain(int site, @Nullable Call call) {}

  /** A call, and the one before it. */
  public record Call(Place place, @Nullable Call outer) {}

  /**
   * A construct that can cause a finding.
   *
   * @param token where it starts, among the tokens of its source
   */
  public record Blame(Place place, int token, Finding.Construct construct, Finding.Exit exit) {}

  /** The calls from the kernel to the chain's site. */
  public List<Place> calls(Chain chain) {
    List<Place> calls = new ArrayList<>();
    for (Call call = chain.call(); call != null; call = call.outer()) {
      calls.add(0, call.place());
    }
    return calls;
  }
}
