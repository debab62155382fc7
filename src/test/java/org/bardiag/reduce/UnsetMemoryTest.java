package org.bardiag.reduce;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.junit.jupiter.api.Test;

class UnsetMemoryTest {
  @Test
  void aCandidateMustNotDivergeThroughWhatLocalMemoryHeld() {
    String source =
        """
        kernel void k(void) {
          local int limit[4];
          limit[get_local_id(0)] = 0;
          if (get_local_id(0) == limit[get_local_id(0)]) barrier(CLK_LOCAL_MEM_FENCE);
        }
        """;
    Path name = Path.of("k.cl");
    LaunchSpec spec =
        LaunchSpec.of("k", name)
            .withSource(new SourceFile(name, source))
            .withSizes(List.of(4L), List.of(4L), List.of());
    try (Checker checker = new Checker(CheckSettings.DEFAULT)) {
      Failure failure =
          new FindingFailure(spec, checker.check(spec).report(), checker, CheckSettings.DEFAULT);
      Draft whole = failure.first();
      try (Failure.Judge judge = failure.newJudge(CheckSettings.DEFAULT.timeout())) {
        assertTrue(judge.failsAlike(whole));
        assertFalse(judge.failsAlike(whole.edited(StatementEdits.deleteStatements(whole, 0))));
      }
    }
  }
}
