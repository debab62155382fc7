package org.bardiag.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.report.BuildReport;
import org.bardiag.report.BuildReport.Form;
import org.bardiag.report.BuildReport.Row;
import org.bardiag.report.BuildReport.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildTableTest {
  /** Each device is the statuses of its original, expanded and instrumented builds. */
  @ParameterizedTest
  @CsvSource({
    "OK - OK; OK - OK, builds, builds on every device",
    "FAILED FAILED -; FAILED FAILED -, fails-everywhere, the fault is in the source",
    "FAILED FAILED -, fails-everywhere, the only device tried",
    "OK - OK; FAILED FAILED -, fails-on-some-devices, fails only on D [1]",
    "FAILED OK OK; FAILED FAILED -, fails-on-some-devices, that driver",
    "OK - OK; FAILED OK OK, fails-until-expanded, --save-expanded",
    "OK - FAILED; OK - OK, fails-only-instrumented, 'instrumented, on D [0]'",
    "OK - OK; CRASHED CRASHED -, no-answer, bardiag reduce k.cl --device 1"
  })
  void concludes(String devices, String conclusion, String words) {
    BuildReport report = report(devices, "k.cl:1:2: error");

    assertEquals(conclusion, report.conclusion().toString());
    String text = BuildTable.text(report, Style.PLAIN);
    assertTrue(text.contains(words), text);
  }

  @Test
  void onlyAUselessLogPointsToReduce() {
    assertTrue(text("Error: internal error.").contains("the log names no line; 'bardiag reduce"));
    assertFalse(text("k.cl:3:1: error: no").contains("reduce"));
  }

  @Test
  void aLogStaysText() {
    assertFalse(text("\033[2J").contains("\033"));
  }

  private static String text(String log) {
    return BuildTable.text(report("FAILED FAILED -", log), Style.PLAIN);
  }

  private static BuildReport report(String devices, String log) {
    List<Row> rows = new ArrayList<>();
    String[] each = devices.split("; ");
    for (int index = 0; index < each.length; index++) {
      String[] statuses = each[index].split(" ");
      for (Form form : Form.values()) {
        String status = statuses[form.ordinal()];
        if (!status.equals("-")) {
          rows.add(new Row(index, "D", "1.0", form, Status.valueOf(status), "", log));
        }
      }
    }
    return new BuildReport("k.cl", rows);
  }
}
