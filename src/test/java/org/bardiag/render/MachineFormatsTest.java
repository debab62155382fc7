package org.bardiag.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URI;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.bardiag.report.Finding;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;
import org.bardiag.source.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class MachineFormatsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String AWKWARD = "<a b=\"&\">]]>\\ \033\u0085\uFFFE\uD800 é";

  private static Report at(String file, String line) {
    Place place = Samples.place(file, 0, line + "barrier", "barrier");
    Finding finding =
        Samples.finding(
            Finding.Kind.DIVERGENCE,
            List.of(8L),
            List.of(),
            Samples.waiting(place, "barrier", Samples.ids(3, i -> true), 0));
    return new Report(
        List.of(
            Samples.launch(file, null, finding),
            LaunchReport.inconclusive(file, line, line, null, line)));
  }

  static List<Report> reports() {
    Finding[] wordings = Samples.otherWordings().toArray(Finding[]::new);
    return List.of(
        Samples.mixed(),
        new Report(List.of(Samples.launch("a.json", null, wordings))),
        new Report(List.of()),
        at(AWKWARD, AWKWARD));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("reports")
  void sarifMeetsItsSchema(Report report) throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(in);
      assertEquals(List.of(), schema.validate(parse(Format.SARIF, report)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b/é#1?.cl", "c:100%.cl", "../k.cl", "/my src/é#[1].cl"})
  void sarifUrisLeadBackToTheFile(String file) throws IOException {
    List<String> uris = parse(Format.SARIF, at(file, "")).findValuesAsText("uri");
    assertEquals(List.of(file, file), uris.stream().map(u -> URI.create(u).getPath()).toList());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("reports")
  void junitTotalsMatchItsCases(Report report) throws Exception {
    Document xml = xml(report);
    assertEquals(query(xml, "count(//testcase)"), query(xml, "//testsuite/@tests"));
    assertEquals(query(xml, "count(//testcase/failure)"), query(xml, "//testsuite/@failures"));
    assertEquals(query(xml, "count(//testcase/error)"), query(xml, "//testsuite/@errors"));
  }

  @Test
  void junitHonoursExpectations() throws Exception {
    Document xml = xml(Samples.mixed());
    assertEquals("failure", query(xml, "name(//testcase[1]/*)"));
    assertEquals("system-out", query(xml, "name(//testcase[2]/*)"));
    assertEquals("failure", query(xml, "name(//testcase[3]/*)"));
    assertEquals("error", query(xml, "name(//testcase[4]/*)"));
  }

  @Test
  void checkingNothingPassesInNoFormat() throws Exception {
    Report nothing = new Report(List.of());
    assertEquals(
        Verdict.INCONCLUSIVE.toString(), parse(Format.JSON, nothing).get("verdict").asText());
    assertFalse(parse(Format.SARIF, nothing).findValue("executionSuccessful").asBoolean());
    assertEquals("1", query(xml(nothing), "//testsuite/@errors"));
  }

  @Test
  void jsonKeepsAwkwardTextExactly() throws IOException {
    Report report = at(AWKWARD, "");
    assertEquals(AWKWARD, parse(Format.JSON, report).at("/launches/0/name").asText());
    assertTrue(Samples.render(Format.JSON, report).matches("[\n -~]*"));
  }

  private static JsonNode parse(Format format, Report report) throws IOException {
    return JSON.readTree(Samples.render(format, report));
  }

  private static Document xml(Report report) throws Exception {
    StringReader text = new StringReader(Samples.render(Format.JUNIT, report));
    return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(text));
  }

  private static String query(Document xml, String path) throws Exception {
    return XPathFactory.newInstance().newXPath().evaluate(path, xml);
  }
}
