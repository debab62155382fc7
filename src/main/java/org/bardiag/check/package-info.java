/**
 * The pipeline for one launch: preprocess, parse, bind the spec, instrument, build, run and
 * diagnose. It decides whose fault a failure is, fits the instrumented kernel to the device, and
 * keeps the worker and each stage's result for the next launch.
 */
@NullMarked
package org.bardiag.check;

import org.jspecify.annotations.NullMarked;
