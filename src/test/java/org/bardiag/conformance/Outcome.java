package org.bardiag.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.bardiag.source.LocatedException;

/** How one test kernel or seed fared. */
final class Outcome {
  private final String name;
  private final List<String> faults = new ArrayList<>();
  private final List<Ability> lacking;

  Outcome(String name) {
    this(name, List.of());
  }

  /** The outcome of a case that is not run if the device lacks any ability. */
  Outcome(String name, List<Ability> lacking) {
    this.name = name;
    this.lacking = lacking;
  }

  void fail(String fault) {
    faults.add(fault);
  }

  void fail(Throwable thrown) {
    fail(
        thrown instanceof LocatedException
            ? thrown.getMessage()
            : ExceptionUtils.getStackTrace(thrown));
  }

  boolean compare(String what, Object expected, Object actual) {
    boolean equal = Objects.equals(expected, actual);
    if (!equal) {
      fail(what + ": expected " + expected + "\n    but got " + actual);
    }
    return equal;
  }

  String name() {
    return name;
  }

  boolean failed() {
    return !faults.isEmpty();
  }

  boolean applicable() {
    return lacking.isEmpty();
  }

  @Override
  public String toString() {
    if (failed()) {
      return name + ": WRONG\n  " + String.join("\n  ", faults);
    }
    return name + (applicable() ? ": right" : ": not applicable, the device lacks " + lacking);
  }
}
