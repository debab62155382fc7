package org.bardiag.diagnose;

import org.bardiag.rewrite.InstrumentedKernel;
import org.bardiag.rewrite.LogFormat;
import org.bardiag.rewrite.LogFormat.Header;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Grid;

/** Where the parts of the log lie for one launch, in words. */
final class LogLayout {
  /** 16 MiB: two million work-items. */
  private static final long RECORD_SPACE = 4 << 20;

  /** The header holds offsets in 32 bits. */
  private static final long MAX_WORDS = 1L << 32;

  /** The runtime packs an item's index into 14 bits. */
  private static final long MAX_GROUP_SIZE = 1 << 14;

  final int parkedWidth;
  final int recordWords;
  final long parkedAt;
  final long words;

  private final long records;
  private final long recordsAt;
  private final long votesAt;

  LogLayout(InstrumentedKernel kernel, Grid grid) {
    long groups = grid.groups();
    boolean mayDiverge = kernel.slots() > 0;
    if (mayDiverge && grid.fullGroupSize() > MAX_GROUP_SIZE) {
      throw new InconclusiveException(
          "work-groups of more than " + MAX_GROUP_SIZE + " items cannot be checked");
    }
    parkedWidth = mayDiverge ? LogFormat.parkedWidth(kernel.table().chains().size()) : 0;
    recordWords = mayDiverge ? 1 + 2 * (int) grid.fullGroupSize() : 0;
    records = mayDiverge ? Math.min(groups, RECORD_SPACE / recordWords) : 0;
    long rows = Math.min(groups, MAX_WORDS);
    parkedAt = LogFormat.HEADER_WORDS + rows * kernel.table().sites().size();
    recordsAt = parkedAt + rows * parkedWidth;
    votesAt = recordsAt + records * recordWords;
    words = votesAt + (kernel.globalVotes() ? rows * kernel.slots() : 0);
    if (words > MAX_WORDS) {
      throw new InconclusiveException(
          "the counters of " + groups + " work-groups would take more than the limit of 16 GiB");
    }
  }

  /** Empty for a kernel that cannot diverge, which never reads it. */
  int[] header(long firstRecorded) {
    if (parkedWidth == 0) {
      return new int[0];
    }
    int[] header = new int[LogFormat.HEADER_WORDS];
    header[Header.PARKED_AT.ordinal()] = (int) parkedAt;
    header[Header.RECORDS_AT.ordinal()] = (int) recordsAt;
    header[Header.RECORDS.ordinal()] = (int) records;
    header[Header.RECORD_WORDS.ordinal()] = recordWords;
    header[Header.FIRST_RECORDED.ordinal()] = (int) firstRecorded;
    header[Header.VOTES_AT.ordinal()] = (int) votesAt;
    return header;
  }

  long recordOf(long group) {
    return recordsAt + group % records * recordWords;
  }
}
