package org.bardiag.rewrite;

/**
 * One kernel of an instrumented program.
 *
 * @param entryName the kernel to launch, with the user's arguments and then the log
 * @param slots how many words each group needs for its votes; 0 if it cannot diverge
 * @param globalVotes whether those are in the log, rather than in local memory
 */
public record InstrumentedKernel(
    String entryName, SiteTable table, int slots, boolean globalVotes) {
  /** The local memory that instrumentation adds. */
  public int localBytes() {
    return globalVotes ? 0 : slots * Integer.BYTES;
  }
}
