package org.bardiag.check;

import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Limits;
import org.bardiag.types.Signature;

/** A launch's kernel as one device sees it, what that device can take, and the files read. */
public record Inspection(
    Program program, Signature signature, Limits limits, List<SourceFile> files) {}
