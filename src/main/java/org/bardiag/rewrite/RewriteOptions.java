package org.bardiag.rewrite;

import java.util.List;

/**
 * How to instrument.
 *
 * @param voteEverywhere keeps the votes that are provably needless, to test that proof
 * @param globalVotes votes through global memory, for a kernel that leaves no local memory
 * @param sharedBuffers whether some arguments share memory
 * @param requiredLocalSize a {@code reqd_work_group_size} to add, or nothing
 * @param lineDirectives makes compiler messages point to the user's lines, at a cost in legibility
 */
public record RewriteOptions(
    boolean voteEverywhere,
    boolean globalVotes,
    boolean sharedBuffers,
    List<Long> requiredLocalSize,
    boolean lineDirectives) {
  public static final RewriteOptions DEFAULT =
      new RewriteOptions(false, false, false, List.of(), true);

  /** Equal for equal options. Linking a record's own {@code toString} would take 30 ms. */
  public String key() {
    return List.of(voteEverywhere, globalVotes, sharedBuffers, requiredLocalSize, lineDirectives)
        .toString();
  }

  public RewriteOptions withVoteEverywhere(boolean value) {
    return new RewriteOptions(value, globalVotes, sharedBuffers, requiredLocalSize, lineDirectives);
  }

  public RewriteOptions withGlobalVotes(boolean value) {
    return new RewriteOptions(
        voteEverywhere, value, sharedBuffers, requiredLocalSize, lineDirectives);
  }

  public RewriteOptions withSharedBuffers(boolean value) {
    return new RewriteOptions(
        voteEverywhere, globalVotes, value, requiredLocalSize, lineDirectives);
  }

  public RewriteOptions withRequiredLocalSize(List<Long> value) {
    return new RewriteOptions(voteEverywhere, globalVotes, sharedBuffers, value, lineDirectives);
  }

  public RewriteOptions withLineDirectives(boolean value) {
    return new RewriteOptions(voteEverywhere, globalVotes, sharedBuffers, requiredLocalSize, value);
  }
}
