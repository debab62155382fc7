package org.bardiag.sweep;

import org.bardiag.spec.BoundLaunch;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.Signature;

/** A rough measure of how safe a launch is, for comparing it with a similar one. */
public final class Overruns {
  private Overruns() {}

  /** The number of subscripts that would leave their arrays if nothing guarded them. */
  public static long count(TranslationUnit unit, Signature signature, BoundLaunch launch) {
    return new Walk(unit).through(signature, launch).overruns();
  }
}
