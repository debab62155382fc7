package org.bardiag.render;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;

/**
 * The report as JUnit XML, one test case a launch. A verdict other than the expected one is a
 * failure, and an inconclusive launch is an error.
 */
final class JunitReport {
  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static void write(Report report, Writer out) throws IOException {
    // CI servers take a suite with no test cases for a success.
    List<LaunchReport> launches = report.launchesAndProblem();
    StringWriter document = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(document);
      new JunitReport(xml).document(launches);
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    out.write(document + "\n");
  }

  private void document(List<LaunchReport> launches) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start(0, "testsuites");
    totals(launches);
    start(1, "testsuite");
    totals(launches);
    xml.writeAttribute("skipped", "0");
    for (LaunchReport launch : launches) {
      testCase(launch);
    }
    end(1);
    end(0);
  }

  private void totals(List<LaunchReport> launches) throws XMLStreamException {
    xml.writeAttribute("name", "bardiag");
    xml.writeAttribute("tests", Integer.toString(launches.size()));
    xml.writeAttribute("failures", count(launches, "failure"));
    xml.writeAttribute("errors", count(launches, "error"));
    time(launches.stream().mapToDouble(LaunchReport::kernelMillis).sum());
  }

  private static String count(List<LaunchReport> launches, String element) {
    return Long.toString(launches.stream().filter(l -> elementFor(l).equals(element)).count());
  }

  private void testCase(LaunchReport launch) throws XMLStreamException {
    start(2, "testcase");
    String suffix = launch.kernel().isEmpty() ? "" : "." + launch.kernel();
    xml.writeAttribute("classname", Printable.line("bardiag" + suffix));
    xml.writeAttribute("name", Printable.line(launch.name()));
    time(launch.kernelMillis());
    start(3, elementFor(launch));
    if (launch.verdict() != expected(launch)) {
      String outcome = TextReport.outcome(launch).lines().findFirst().orElse("");
      xml.writeAttribute("type", launch.verdict().toString());
      xml.writeAttribute(
          "message", Printable.line("expected " + expected(launch) + ", but " + outcome));
    }
    xml.writeCharacters(new TextReport(Style.PLAIN).of(launch));
    xml.writeEndElement();
    end(2);
  }

  /** The element that holds the launch's text report, and so gives its result. */
  private static String elementFor(LaunchReport launch) {
    if (launch.verdict() == expected(launch)) {
      return "system-out";
    }
    return launch.verdict() == Verdict.INCONCLUSIVE ? "error" : "failure";
  }

  private static Verdict expected(LaunchReport launch) {
    return Objects.requireNonNullElse(launch.expected(), Verdict.CLEAN);
  }

  private void time(double millis) throws XMLStreamException {
    xml.writeAttribute("time", Words.thousandths(Math.round(millis)));
  }

  private void start(int depth, String element) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void end(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}
