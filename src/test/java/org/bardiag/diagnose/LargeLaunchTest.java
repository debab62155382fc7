package org.bardiag.diagnose;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.spec.Specs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeLaunchTest {
  private static final long GROUPS = 300_000;

  /** Far more groups diverge than have a record, so the last one loses its own at first. */
  @Test
  void describesAFindingWhoseGroupLostItsRecord(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("kernel.cl"),
        """
        kernel void k() {
            barrier(CLK_LOCAL_MEM_FENCE);
            if (get_group_id(0) + 1 < get_num_groups(0)) {
                if (get_local_id(0) < 3) barrier(CLK_LOCAL_MEM_FENCE);
            } else {
                if (get_local_id(0) > 10) barrier(CLK_LOCAL_MEM_FENCE);
            }
        }
        """);
    Path spec = folder.resolve("spec.json");
    Files.writeString(spec, "{\"global\": [" + GROUPS * 16 + "], \"local\": [16], \"args\": {}}");
    LaunchReport report;
    try (Checker checker = new Checker(CheckSettings.DEFAULT)) {
      report = checker.check(Specs.read(spec).get(0)).report();
    }

    assertEquals(
        List.of(GROUPS * 16, (GROUPS - 1) * 3, 5L),
        report.barriers().stream().map(site -> site.hits()).toList());
    assertEquals(List.of(GROUPS - 1, 1L), report.findings().stream().map(Finding::groups).toList());
    Finding last = report.findings().get(1);
    assertEquals(List.of(GROUPS - 1, 0L, 0L), last.firstGroup());
    assertEquals("{11, 12, 13, 14, 15}", last.waiting().get(0).localIds().toString());
    assertEquals(6, last.causes().get(0).place().position().line());
  }
}
