package org.bardiag.junit;

import org.bardiag.Result;
import org.bardiag.report.Verdict;
import org.opentest4j.AssertionFailedError;

/** Assertions that fail with the text report. An inconclusive result fails them all. */
public final class BarrierAssertions {
  private BarrierAssertions() {}

  /** Returns the result, so that its buffers can be checked next. */
  public static Result assertClean(Result result) {
    return assertVerdict(Verdict.CLEAN, result);
  }

  /** Returns the result, so that its findings can be checked next. */
  public static Result assertDivergent(Result result) {
    return assertVerdict(Verdict.DIVERGENT, result);
  }

  static Result assertVerdict(Verdict expected, Result result) {
    if (result.verdict() != expected) {
      throw new AssertionFailedError(result.text(), expected, result.verdict());
    }
    return result;
  }
}
