package org.bardiag.rewrite;

import java.util.Map;
import java.util.Objects;

/** An instrumented program. Its source is preprocessed, and needs no -D or -I. */
public record Instrumented(String source, Map<String, InstrumentedKernel> kernels) {
  public InstrumentedKernel kernel(String name) {
    return Objects.requireNonNull(kernels.get(name), name);
  }
}
