package org.bardiag.corpus;

import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.SourceFile;

/** What a host would hand to the device's compiler for one file. */
record Unit(SourceFile source, BuildOptions options) {}
