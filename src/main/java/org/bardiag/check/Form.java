package org.bardiag.check;

import org.bardiag.rewrite.InstrumentedKernel;

/** One way of instrumenting one kernel: the text to build, and how to read its log. */
record Form(String text, InstrumentedKernel kernel) {}
