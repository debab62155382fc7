package org.bardiag.render;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.bardiag.report.Report;

/** The forms that a report can take. */
public enum Format {
  TEXT,
  JSON,
  SARIF,
  JUNIT;

  /** Writes the report. Only text heeds {@code style}; the others must be encoded as UTF-8. */
  public void write(Report report, Style style, Writer out) throws IOException {
    switch (this) {
      case TEXT -> out.write(new TextReport(style).of(report));
      case JSON -> JsonReport.write(report, out);
      case SARIF -> SarifReport.write(report, out);
      case JUNIT -> JunitReport.write(report, out);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
