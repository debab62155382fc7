package org.bardiag.diagnose;

import java.util.ArrayList;
import java.util.List;

/** The counts of one site, as they are summed over the groups. */
final class Tally {
  long hits;
  long passedGroups;
  long divergentGroups;
  final List<Long> groupHits = new ArrayList<>();

  /** The current group's items that are parked here. */
  int parked;

  void addGroup(long passed, boolean keepEach) {
    hits += passed + parked;
    passedGroups += passed > 0 ? 1 : 0;
    divergentGroups += parked > 0 ? 1 : 0;
    if (keepEach) {
      groupHits.add(passed + parked);
    }
    parked = 0;
  }
}
