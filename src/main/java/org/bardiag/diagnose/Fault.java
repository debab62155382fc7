package org.bardiag.diagnose;

import org.bardiag.report.Finding;

/** The groups that diverged in the same way. */
final class Fault {
  final Finding.Kind kind;
  final long firstGroup;

  /** How many items of the first group are parked at each of the log's places. */
  final int[] parked;

  long groups;

  Fault(Finding.Kind kind, long firstGroup, int[] parked) {
    this.kind = kind;
    this.firstGroup = firstGroup;
    this.parked = parked;
  }
}
