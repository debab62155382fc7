package org.bardiag.report;

import java.util.Locale;

/** The outcome of a check, from best to worst. */
public enum Verdict {
  CLEAN,
  INCONCLUSIVE,
  DIVERGENT;

  /** The worse of the two. */
  public Verdict and(Verdict other) {
    return compareTo(other) >= 0 ? this : other;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
