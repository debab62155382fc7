package org.bardiag.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.bardiag.tools.Tool;

/** One launch from {@code benchmarks/}. It is a {@code .sim} file, which both checkers read. */
record Workload(String kernel, String size, boolean dependsOnData) {
  static final Workload TINY = new Workload("reduction", "small", false);

  private static final List<String> UNIFORM =
      List.of(
          "reduction",
          "helper-reduction",
          "scan",
          "matrix-product",
          "transpose-guarded",
          "stencil",
          "bitonic-sort",
          "histogram");
  private static final List<String> VOTING =
      List.of(
          "transpose-returning",
          "reduction-returning",
          "loaded-trip-count",
          "convergence-flag",
          "watched-trip-count");

  /** The third size, huge, is for GPUs, on which a large launch takes only 0.1 ms. */
  private static final List<String> USUAL_SIZES = List.of("large", "small");

  static List<Workload> chosen(Tool tool) {
    List<Workload> workloads = new ArrayList<>();
    for (String size : tool.has("size") ? List.of(tool.text("size", "")) : USUAL_SIZES) {
      UNIFORM.forEach(kernel -> workloads.add(new Workload(kernel, size, false)));
      VOTING.forEach(kernel -> workloads.add(new Workload(kernel, size, true)));
    }
    workloads.removeIf(w -> !tool.only().test(w.kernel) || !Files.exists(w.file()));
    if (workloads.isEmpty()) {
      throw new IllegalArgumentException("--only and --size leave no launch to measure");
    }
    return workloads;
  }

  boolean isLarge() {
    return !size.equals("small");
  }

  Path file() {
    return Path.of("benchmarks", kernel, size + ".sim").toAbsolutePath();
  }

  LaunchSpec spec() {
    return Specs.read(file()).get(0);
  }
}
