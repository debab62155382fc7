package org.bardiag.check;

import org.bardiag.analysis.Program;
import org.bardiag.spec.Limits;
import org.bardiag.types.Signature;

/** A launch's kernel as one device sees it, and what that device can take. */
public record Inspection(Program program, Signature signature, Limits limits) {}
