package org.bardiag.render;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.bardiag.render.Explanation.Remark;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;
import org.bardiag.source.Position;

/**
 * The report as SARIF 2.1.0. A finding is a result at its barrier, with the other places as related
 * locations. A launch that was not checked, or that missed an expected bug, is a result on its
 * spec.
 */
final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final String INCONCLUSIVE = "inconclusive";
  private static final String UNEXPECTEDLY_CLEAN = "unexpectedly-clean";

  private final JsonGenerator json;

  private SarifReport(JsonGenerator json) {
    this.json = json;
  }

  static void write(Report report, Writer out) throws IOException {
    try (JsonGenerator json = Json.open(out)) {
      new SarifReport(json).log(report);
    }
    out.write('\n');
  }

  private void log(Report report) throws IOException {
    json.writeStartObject();
    json.writeStringField("$schema", SCHEMA);
    json.writeStringField("version", "2.1.0");
    startOnlyElement("runs");
    tool();
    invocation(report);
    json.writeStringField("columnKind", "utf16CodeUnits");
    json.writeArrayFieldStart("results");
    for (LaunchReport launch : report.launches()) {
      for (Finding finding : launch.findings()) {
        finding(launch, finding);
      }
      if (launch.verdict() == Verdict.INCONCLUSIVE) {
        launchResult(launch, INCONCLUSIVE, TextReport.outcome(launch));
      } else if (launch.verdict() == Verdict.CLEAN && launch.expected() == Verdict.DIVERGENT) {
        launchResult(launch, UNEXPECTEDLY_CLEAN, "the spec expects divergence, but none was found");
      }
    }
    json.writeEndArray();
    endOnlyElement();
    json.writeEndObject();
  }

  private void tool() throws IOException {
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "bardiag");
    json.writeStringField("version", Version.number());
    json.writeArrayFieldStart("rules");
    for (Finding.Kind kind : Finding.Kind.values()) {
      rule(
          kind.toString(),
          switch (kind) {
            case DIVERGENCE -> "The work-items of a group do not meet at a barrier";
            case ARGUMENT_MISMATCH -> "Work-items meet with different flags or arguments";
            case RACY_DECISION -> "A data race decides which work-items reach a barrier";
          });
    }
    rule(INCONCLUSIVE, "A launch could not be checked");
    rule(UNEXPECTEDLY_CLEAN, "A launch that should diverge is clean");
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndObject();
  }

  private void rule(String id, String description) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", id);
    text("shortDescription", description);
    json.writeEndObject();
  }

  private void invocation(Report report) throws IOException {
    List<String> problems =
        report.launchesAndProblem().stream()
            .filter(launch -> launch.verdict() == Verdict.INCONCLUSIVE)
            .map(launch -> launch.name() + ": " + launch.reason())
            .toList();
    startOnlyElement("invocations");
    json.writeBooleanField("executionSuccessful", problems.isEmpty());
    json.writeArrayFieldStart("toolExecutionNotifications");
    for (String problem : problems) {
      json.writeStartObject();
      json.writeStringField("level", "error");
      text("message", problem);
      json.writeEndObject();
    }
    json.writeEndArray();
    endOnlyElement();
  }

  private void finding(LaunchReport launch, Finding finding) throws IOException {
    List<Remark> remarks = Explanation.of(finding);
    String message = sentence(remarks.get(0)) + ". Help: " + Split.help(finding) + ".";
    startResult(launch, finding.kind().toString(), message);
    startOnlyElement("locations");
    physicalLocation(remarks.get(0).place());
    endOnlyElement();
    json.writeArrayFieldStart("relatedLocations");
    for (int id = 1; id < remarks.size(); id++) {
      json.writeStartObject();
      json.writeNumberField("id", id);
      physicalLocation(remarks.get(id).place());
      text("message", sentence(remarks.get(id)));
      json.writeEndObject();
    }
    json.writeEndArray();
    if (launch.expected() == Verdict.DIVERGENT) {
      startOnlyElement("suppressions");
      json.writeStringField("kind", "external");
      json.writeStringField("justification", "the spec expects this launch to diverge");
      endOnlyElement();
    }
    json.writeEndObject();
  }

  private static String sentence(Remark remark) {
    return remark.label().isEmpty() ? remark.message() : remark.message() + ": " + remark.label();
  }

  private void launchResult(LaunchReport launch, String rule, String message) throws IOException {
    startResult(launch, rule, message);
    int variant = launch.name().indexOf(" [");
    startOnlyElement("locations");
    startPhysicalLocation(variant < 0 ? launch.name() : launch.name().substring(0, variant));
    json.writeEndObject();
    endOnlyElement();
    json.writeEndObject();
  }

  private void startResult(LaunchReport launch, String rule, String message) throws IOException {
    json.writeStartObject();
    json.writeStringField("ruleId", rule);
    json.writeStringField("level", rule.equals(INCONCLUSIVE) ? "warning" : "error");
    text("message", message);
    json.writeObjectFieldStart("properties");
    json.writeStringField("launch", launch.name());
    json.writeStringField("kernel", launch.kernel());
    json.writeStringField("device", launch.device());
    json.writeEndObject();
  }

  private void physicalLocation(Place place) throws IOException {
    Position position = place.position();
    startPhysicalLocation(position.file());
    json.writeObjectFieldStart("region");
    json.writeNumberField("startLine", Math.max(1, position.line()));
    json.writeNumberField("startColumn", position.column());
    json.writeNumberField("endColumn", position.column() + place.length());
    json.writeEndObject();
    json.writeEndObject();
  }

  private void startPhysicalLocation(String file) throws IOException {
    json.writeObjectFieldStart("physicalLocation");
    json.writeObjectFieldStart("artifactLocation");
    json.writeStringField("uri", uri(file));
    json.writeEndObject();
  }

  /** A relative path stays relative, so that a code host can find it in the repository. */
  private static String uri(String file) {
    if (new File(file).isAbsolute()) {
      return "file://"
          + new File(file).toURI().normalize().toASCIIString().substring("file:".length());
    }
    StringBuilder uri = new StringBuilder();
    for (byte b : file.replace(File.separatorChar, '/').getBytes(StandardCharsets.UTF_8)) {
      if (b > 0 && (Character.isLetterOrDigit(b) || "/-._~".indexOf(b) >= 0)) {
        uri.append((char) b);
      } else {
        uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
      }
    }
    return URI.create(uri.toString()).normalize().toString();
  }

  private void text(String field, String text) throws IOException {
    json.writeObjectFieldStart(field);
    json.writeStringField("text", text);
    json.writeEndObject();
  }

  private void startOnlyElement(String array) throws IOException {
    json.writeArrayFieldStart(array);
    json.writeStartObject();
  }

  private void endOnlyElement() throws IOException {
    json.writeEndObject();
    json.writeEndArray();
  }
}
