package org.bardiag.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How one source built on some devices.
 *
 * @param source its path, as the user gave it
 */
public record BuildReport(String source, List<Row> rows) {
  /** A form of the source. */
  public enum Form {
    /** The user's text. */
    ORIGINAL,
    /** After our preprocessor; tried only where the original does not build. */
    EXPANDED,
    /** With every kernel instrumented; tried only where another form builds. */
    INSTRUMENTED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** How a build ended. */
  public enum Status {
    OK,
    FAILED,
    /** The compiler crashed or aborted. */
    CRASHED,
    TIMED_OUT,
    /** The form could not be made, or the device could not be opened. */
    UNTRIED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** What all the builds say together. */
  public enum Conclusion {
    BUILDS,
    /** No form builds on any device. */
    FAILS_EVERYWHERE,
    FAILS_ON_SOME_DEVICES,
    /** Wherever the original fails, the expanded form builds. */
    FAILS_UNTIL_EXPANDED,
    FAILS_ONLY_INSTRUMENTED,
    /** No compiler refused the original, but not all gave an answer. */
    NO_ANSWER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * One build.
   *
   * @param error the OpenCL error's name, or empty
   * @param log the whole log, or why there is none
   */
  public record Row(
      int index, String device, String driver, Form form, Status status, String error, String log) {

    /** Whether it went wrong without naming a line to look at. */
    public boolean leavesNoClue() {
      return status == Status.CRASHED
          || status == Status.TIMED_OUT
          || (status == Status.FAILED
              && !error.equals("CL_INVALID_BUILD_OPTIONS")
              && !log.matches("(?s).*(:\\d+:|\\(\\d+\\)|line \\d+).*"));
    }
  }

  public Conclusion conclusion() {
    List<Row> failed = notBuilt(Form.ORIGINAL);
    if (failed.isEmpty()) {
      return notBuilt(Form.INSTRUMENTED).isEmpty()
          ? Conclusion.BUILDS
          : Conclusion.FAILS_ONLY_INSTRUMENTED;
    }
    if (count(Form.ORIGINAL, Status.FAILED) == 0) {
      return Conclusion.NO_ANSWER;
    }
    int expanded = count(Form.EXPANDED, Status.OK);
    if (expanded == failed.size()) {
      return Conclusion.FAILS_UNTIL_EXPANDED;
    }
    return count(Form.ORIGINAL, Status.OK) + expanded == 0
        ? Conclusion.FAILS_EVERYWHERE
        : Conclusion.FAILS_ON_SOME_DEVICES;
  }

  /** How many devices were tried. */
  public int devices() {
    return count(Form.ORIGINAL, Status.OK) + notBuilt(Form.ORIGINAL).size();
  }

  /** The builds of a form that did not succeed. */
  public List<Row> notBuilt(Form form) {
    List<Row> found = new ArrayList<>();
    for (Row row : rows) {
      if (row.form == form && row.status != Status.OK) {
        found.add(row);
      }
    }
    return found;
  }

  private int count(Form form, Status status) {
    return (int) rows.stream().filter(row -> row.form == form && row.status == status).count();
  }
}
