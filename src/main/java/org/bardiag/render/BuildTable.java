package org.bardiag.render;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import org.bardiag.render.Style.Tone;
import org.bardiag.report.BuildReport;
import org.bardiag.report.BuildReport.Conclusion;
import org.bardiag.report.BuildReport.Form;
import org.bardiag.report.BuildReport.Row;
import org.bardiag.report.BuildReport.Status;

/** A source's builds on several devices: a table, the logs, and what they add up to. */
public final class BuildTable {
  private BuildTable() {}

  /** The report for people. */
  public static String text(BuildReport report, Style style) {
    Table table = new Table("lllll");
    table.add("device", "driver", "source", "status", "error");
    StringBuilder logs = new StringBuilder();
    Status before = Status.OK;
    for (Row row : report.rows()) {
      String device = Printable.line(name(row));
      String driver = Printable.line(row.driver());
      table.add(device, driver, row.form().toString(), row.status().toString(), row.error());
      // The expanded form mostly fails as the original does.
      if (!row.log().isEmpty() && !(row.form() == Form.EXPANDED && row.status() == before)) {
        logs.append('\n').append(style.paint(Tone.STRONG, "== " + device + ", " + row.form()));
        logs.append('\n').append(Printable.lines(row.log())).append('\n');
      }
      before = row.status();
    }
    Tone tone = report.conclusion() == Conclusion.BUILDS ? Tone.GOOD : Tone.ERROR;
    String help = help(report);
    return (table.render("") + logs + "\n")
        + (style.paint(tone, "conclusion:") + " " + Printable.line(sentence(report)) + "\n")
        + (help.isEmpty()
            ? ""
            : style.paint(Tone.GOOD, "help:") + " " + Printable.line(help) + "\n");
  }

  /** The report for programs. */
  public static String json(BuildReport report) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.open(text)) {
      json.writeStartObject();
      json.writeNumberField("format", 1);
      json.writeStringField("source", report.source());
      json.writeStringField("conclusion", report.conclusion().toString());
      json.writeStringField("explanation", sentence(report));
      json.writeStringField("help", help(report));
      json.writeArrayFieldStart("builds");
      for (Row row : report.rows()) {
        json.writeStartObject();
        json.writeNumberField("index", row.index());
        json.writeStringField("device", row.device());
        json.writeStringField("driver", row.driver());
        json.writeStringField("form", row.form().toString());
        json.writeStringField("status", row.status().toString());
        json.writeStringField("error", row.error());
        json.writeStringField("log", row.log());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static String sentence(BuildReport report) {
    String failing = names(report.notBuilt(Form.ORIGINAL));
    String all = report.devices() == 1 ? name(report.rows().get(0)) : "every device";
    return report.source()
        + switch (report.conclusion()) {
          case BUILDS -> " builds on " + all + ", as written and instrumented";
          case FAILS_EVERYWHERE ->
              report.devices() == 1
                  ? " fails on the only device tried, so the fault is probably in the source"
                  : " fails on every device, so the fault is in the source or its options";
          case FAILS_ON_SOME_DEVICES ->
              (" fails only on " + failing)
                  + ", so the cause is probably that driver, or an extension or version it lacks";
          case FAILS_UNTIL_EXPANDED ->
              (" fails on " + failing + " only until it is preprocessed, so that driver's")
                  + " preprocessor probably lacks something, such as variadic macros";
          case FAILS_ONLY_INSTRUMENTED ->
              (" fails only when instrumented, on " + names(report.notBuilt(Form.INSTRUMENTED)))
                  + "; that is bardiag's fault, or the driver lacks 32-bit atomics";
          case NO_ANSWER -> " got no answer from the compiler of " + failing;
        };
  }

  private static String help(BuildReport report) {
    if (report.conclusion() == Conclusion.FAILS_UNTIL_EXPANDED) {
      return "--save-expanded FILE writes the preprocessed source, which that driver builds";
    }
    for (Row row : report.notBuilt(Form.ORIGINAL)) {
      if (row.leavesNoClue()) {
        return (row.status() == Status.FAILED
                ? "the log names no line"
                : "the compiler left no log")
            + ("; 'bardiag reduce " + report.source() + " --device " + row.index())
            + " --into DIR' shrinks the source to the code that fails";
      }
    }
    boolean oneOpinion =
        report.conclusion() == Conclusion.FAILS_EVERYWHERE && report.devices() == 1;
    return oneOpinion ? "where there are other devices, --device all asks them too" : "";
  }

  private static String names(List<Row> rows) {
    StringJoiner names = new StringJoiner(" and ");
    for (Row row : rows) {
      names.add(name(row));
    }
    return names.toString();
  }

  private static String name(Row row) {
    return row.device() + " [" + row.index() + "]";
  }
}
