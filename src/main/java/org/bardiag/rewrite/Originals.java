package org.bardiag.rewrite;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Program;

/**
 * Decides which of the user's functions stay in the program as they are. One that has been replaced
 * goes, if it can: some compilers crash on a divergent kernel even when nobody launches it.
 */
final class Originals {
  private static final Set<String> EVENT_FUNCTIONS =
      Set.of(
          "wait_group_events",
          "async_work_group_copy",
          "async_work_group_strided_copy",
          "async_work_group_copy_2D2D",
          "async_work_group_copy_3D3D");

  private final Program program;
  private final Set<String> superseded;
  private final Map<String, Boolean> kept = new HashMap<>();

  /** Where {@code event_t} is replaced, code that needs the real one cannot stay. */
  Originals(Program program, Set<String> superseded, boolean replacesEvents) {
    this.program = program;
    this.superseded = superseded;
    if (replacesEvents) {
      EVENT_FUNCTIONS.forEach(this::dropCallersOf);
    }
  }

  private void dropCallersOf(String name) {
    for (String caller : program.mentioning(name)) {
      if (kept.put(caller, false) == null) {
        dropCallersOf(caller);
      }
    }
  }

  boolean keeps(String function) {
    if (!kept.containsKey(function)) {
      kept.put(function, false);
      kept.put(
          function,
          !superseded.contains(function)
              || program.mentioning(function).stream().anyMatch(this::keeps));
    }
    return kept.getOrDefault(function, true);
  }
}
