package org.bardiag.benchmark;

import static org.bardiag.benchmark.Session.time;
import static org.bardiag.benchmark.Session.times;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Subprocess;

/** The section on a launch whose every group diverges, at the last of its 20 barriers. */
final class ManyGroups {
  private static final int BARRIERS = 20;
  private static final int GROUP_SIZE = 16;
  private static final int MILLION = 1_000_000;
  private static final double MEGABYTE_TARGET = 256;

  private final Session session;
  private final Path scratch;
  private final int groups;
  private long peakBytes;
  private int findings;

  private ManyGroups(Session session, Path scratch, int groups) {
    this.session = session;
    this.scratch = scratch;
    this.groups = groups;
  }

  static MarkdownTable measure(Session session, Path scratch) throws IOException {
    String barrier = "    barrier(CLK_LOCAL_MEM_FENCE);\n";
    Files.writeString(
        scratch.resolve("kernel.cl"),
        "__kernel void k(__global int *out, int n) {\n"
            + barrier.repeat(BARRIERS - 1)
            + "    if (get_local_id(0) >= n) return;\n"
            + barrier
            + "    if (get_global_id(0) == 0) *out = 1;\n}\n");
    ManyGroups few = new ManyGroups(session, scratch, 1000);
    ManyGroups quarter = new ManyGroups(session, scratch, MILLION / 4);
    ManyGroups all = new ManyGroups(session, scratch, MILLION);
    double[] seconds = session.best(few::run, quarter::run, all::run);
    MarkdownTable table =
        new MarkdownTable(
            "Divergent groups",
            "Findings",
            "`bardiag run`",
            "Peak memory, both processes",
            "Target");
    table.add("1,000", few.findings, time(seconds[0]), megabytes(few.peakBytes), "");
    table.add("250,000", quarter.findings, time(seconds[1]), megabytes(quarter.peakBytes), "");
    table.add(
        "1,000,000",
        all.findings,
        time(seconds[2]),
        megabytes(all.peakBytes),
        session.target("one finding", all.findings == 1));
    double growth = seconds[2] / seconds[1];
    table.add("Over 250,000", "", times(growth), "", session.target("linear", growth <= 4));
    long extra = all.peakBytes - few.peakBytes;
    table.add(
        "Beyond 1,000",
        "",
        time(seconds[2] - seconds[0]),
        megabytes(extra),
        session.target("under 256 MB", extra / 1e6 < MEGABYTE_TARGET));
    return table;
  }

  private double run() throws IOException {
    Path spec =
        Files.writeString(
            scratch.resolve("spec.json"),
            "{\"global\": [%d], \"local\": [%d], \"args\": {\"out\": [0], \"n\": 5}}"
                .formatted(groups * GROUP_SIZE, GROUP_SIZE));
    Path report = scratch.resolve("report.json");
    List<String> command =
        session.bardiag("run", spec.toString(), "--format", "json", "--output", report.toString());
    Map<Long, Long> peaks = new HashMap<>();
    Subprocess run =
        Subprocess.run(new ProcessBuilder(command), Session.LIMIT, p -> notePeaks(p, peaks))
            .expecting(1);
    JsonNode launch = new ObjectMapper().readTree(report.toFile()).at("/launches/0");
    if (launch.path("divergentGroups").asLong() != groups) {
      throw new IOException("all " + groups + " groups diverge, but the report is " + launch);
    }
    findings = launch.path("findings").size();
    // The last run counts: the first includes the compiler's memory.
    peakBytes = peaks.values().stream().mapToLong(Long::longValue).sum();
    return run.seconds();
  }

  /** Notes the peak resident size that Linux has seen for a process and each of its children. */
  private static void notePeaks(Process parent, Map<Long, Long> peaks) {
    for (ProcessHandle process :
        Stream.concat(Stream.of(parent.toHandle()), parent.children()).toList()) {
      try {
        Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
            .filter(line -> line.startsWith("VmHWM:"))
            .forEach(
                line ->
                    peaks.put(process.pid(), 1024 * Long.parseLong(line.replaceAll("\\D", ""))));
      } catch (IOException e) {
        // It has just ended, and its last reading stands.
      }
    }
  }

  private static String megabytes(long bytes) {
    return "%.0f MB".formatted(bytes / 1e6);
  }
}
