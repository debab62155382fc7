package org.bardiag.render;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Coverage;
import org.bardiag.report.Finding;
import org.bardiag.report.Finding.Cause;
import org.bardiag.report.Finding.Waiting;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.ProgramRun;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;
import org.bardiag.source.Position;
import org.bardiag.types.Grid;

/** The report in bardiag's own JSON format. Fields may be added without a new format number. */
final class JsonReport {
  private static final int FORMAT = 1;

  private final JsonGenerator json;

  private JsonReport(JsonGenerator json) {
    this.json = json;
  }

  static void write(Report report, Writer out) throws IOException {
    try (JsonGenerator json = Json.open(out)) {
      new JsonReport(json).report(report);
    }
    out.write('\n');
  }

  private void report(Report report) throws IOException {
    json.writeStartObject();
    json.writeNumberField("format", FORMAT);
    json.writeStringField("verdict", report.verdict().toString());
    if (report.verdict() == Verdict.INCONCLUSIVE) {
      json.writeStringField("reason", firstReason(report));
    }
    if (report.program() != null) {
      program(report.program());
    }
    json.writeArrayFieldStart("launches");
    for (LaunchReport launch : report.launches()) {
      launch(launch);
    }
    json.writeEndArray();
    if (!report.launches().isEmpty() && report.launches().get(0).expected() != null) {
      coverage(Coverage.of(report));
    }
    json.writeEndObject();
  }

  private void coverage(Coverage coverage) throws IOException {
    json.writeObjectFieldStart("coverage");
    json.writeNumberField("sites", coverage.sites());
    json.writeArrayFieldStart("unreached");
    for (BarrierCount barrier : coverage.unreached()) {
      startPlace(barrier.place());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static String firstReason(Report report) {
    for (LaunchReport launch : report.launches()) {
      if (launch.reason() != null) {
        return launch.reason();
      }
    }
    return String.valueOf(report.problem());
  }

  private void program(ProgramRun run) throws IOException {
    json.writeObjectFieldStart("program");
    json.writeBooleanField("stopped", run.stopped());
    if (!run.stopped()) {
      json.writeNumberField("exitStatus", run.exitStatus());
    }
    if (run.signal() != null) {
      json.writeStringField("signal", run.signal());
    }
    if (run.lastLaunch() != null) {
      json.writeStringField("lastLaunch", run.lastLaunch());
    }
    counts(run.total());
    json.writeArrayFieldStart("kernels");
    for (ProgramRun.Tally tally : run.kernels()) {
      json.writeStartObject();
      json.writeStringField("kernel", tally.kernel());
      counts(tally);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void counts(ProgramRun.Tally tally) throws IOException {
    json.writeNumberField("checked", tally.checked());
    json.writeNumberField("divergent", tally.divergent());
    json.writeNumberField("unchecked", tally.unchecked());
    json.writeNumberField("skipped", tally.skipped());
    json.writeNumberField("barrierFree", tally.barrierFree());
  }

  private void launch(LaunchReport launch) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", launch.name());
    json.writeStringField("kernel", launch.kernel());
    json.writeStringField("device", launch.device());
    Grid grid = launch.grid();
    numbers("global", grid == null ? List.of() : grid.global());
    numbers("local", grid == null ? List.of() : grid.local());
    numbers("offset", grid == null ? List.of() : grid.offset());
    json.writeStringField("verdict", launch.verdict().toString());
    if (launch.reason() != null) {
      json.writeStringField("reason", launch.reason());
    }
    if (launch.expected() != null) {
      json.writeStringField("expected", launch.expected().toString());
    }
    String spec = launch.spec();
    if (spec != null) {
      json.writeFieldName("spec");
      json.writeRawValue(spec.strip().replace("\n", "\n      "));
    }
    json.writeNumberField("groups", grid == null ? 0 : grid.groups());
    json.writeNumberField("divergentGroups", launch.divergentGroups());
    json.writeNumberField("kernelMillis", launch.kernelMillis());
    json.writeArrayFieldStart("barriers");
    for (BarrierCount barrier : launch.barriers()) {
      barrier(barrier);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("findings");
    for (Finding finding : launch.findings()) {
      finding(finding);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("notes");
    for (String note : launch.notes()) {
      json.writeString(note);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void barrier(BarrierCount barrier) throws IOException {
    startPlace(barrier.place());
    json.writeStringField("builtin", barrier.builtin());
    json.writeNumberField("hits", barrier.hits());
    json.writeNumberField("passedGroups", barrier.passedGroups());
    json.writeNumberField("divergentGroups", barrier.divergentGroups());
    if (!barrier.groupHits().isEmpty()) {
      numbers("groupHits", barrier.groupHits());
    }
    json.writeEndObject();
  }

  private void finding(Finding finding) throws IOException {
    json.writeStartObject();
    json.writeStringField("kind", finding.kind().toString());
    json.writeStringField("message", Explanation.of(finding).get(0).message());
    json.writeNumberField("groups", finding.groups());
    numbers("firstGroup", finding.firstGroup());
    numbers("localSize", finding.localSize());
    json.writeArrayFieldStart("waiting");
    for (Waiting site : finding.waiting()) {
      waiting(site);
    }
    json.writeEndArray();
    json.writeNumberField("finished", finding.finished());
    json.writeArrayFieldStart("causes");
    for (Cause cause : finding.causes()) {
      startPlace(cause.place());
      json.writeStringField("construct", cause.construct().name().toLowerCase(Locale.ROOT));
      json.writeStringField("exit", cause.exit().name().toLowerCase(Locale.ROOT));
      json.writeStringField("localIds", Words.ranges(cause.localIds()));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeStringField("help", Split.help(finding));
    json.writeEndObject();
  }

  private void waiting(Waiting site) throws IOException {
    startPlace(site.place());
    json.writeStringField("builtin", site.builtin());
    json.writeNumberField("items", site.items());
    json.writeStringField("localIds", Words.ranges(site.localIds()));
    json.writeNumberField("late", site.late());
    json.writeArrayFieldStart("calls");
    for (Place call : site.calls()) {
      startPlace(call);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** Opens an object that begins with a position and its macro chain. */
  private void startPlace(Place place) throws IOException {
    startPosition(place.position());
    if (!place.macros().isEmpty()) {
      json.writeArrayFieldStart("macros");
      for (Place.Expansion step : place.macros()) {
        startPosition(step.position());
        json.writeStringField("macro", step.macro());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  private void startPosition(Position position) throws IOException {
    json.writeStartObject();
    json.writeStringField("file", position.file());
    json.writeNumberField("line", position.line());
    json.writeNumberField("column", position.column());
  }

  private void numbers(String name, List<Long> numbers) throws IOException {
    json.writeArrayFieldStart(name);
    for (long number : numbers) {
      json.writeNumber(number);
    }
    json.writeEndArray();
  }
}
