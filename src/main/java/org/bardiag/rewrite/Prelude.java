package org.bardiag.rewrite;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.bardiag.report.Finding;
import org.bardiag.uniformity.Checks;

/** Writes the parts of the OpenCL C runtime that a program's kernels need, and their constants. */
final class Prelude {
  /** How many loop iterations a group may run after it has diverged. */
  private static final int PATIENCE = 1 << 20;

  private final Output out;

  private Prelude(Output out) {
    this.out = out;
  }

  static void write(
      Output out, List<KernelPlan> plans, RewriteOptions options, boolean fencesImages) {
    Prelude prelude = new Prelude(out);
    int sites = 1;
    int watches = 1;
    int locals = 1;
    boolean votes = false;
    boolean subGroups = false;
    Set<String> watchedSpaces = new TreeSet<>();
    for (KernelPlan plan : plans) {
      sites = Math.max(sites, plan.numbering.sites().size());
      watches = Math.max(watches, plan.watchAt.size());
      locals = Math.max(locals, plan.borrowedLocals.size());
      votes |= plan.checks.any();
      subGroups |= plan.usesSubGroups();
      for (Checks.Watched watched : plan.checks.watches()) {
        watchedSpaces.add(Watches.suffix(watched.watch().space()));
      }
    }
    prelude.define("SITES", sites);
    prelude.define("WATCHES", watches);
    prelude.define("LOCALS", locals);
    prelude.define("HEADER_WORDS", LogFormat.HEADER_WORDS);
    prelude.define("SLOT_SPACE", options.globalVotes() ? "__global" : "__local");
    String images = fencesImages ? " | CLK_IMAGE_MEM_FENCE" : "";
    prelude.define("ALL_FENCES", "(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE" + images + ")");
    prelude.include("counters.cl");
    if (votes || subGroups) {
      prelude.votes(options);
    }
    if (!watchedSpaces.isEmpty()) {
      prelude.include("watches.cl");
    }
    for (String space : watchedSpaces) {
      out.line("@_WATCH_FUNCTIONS(" + space + ", __" + space + ")");
    }
    if (subGroups) {
      prelude.include("subgroups.cl");
    }
    if (out.replacesEvents) {
      prelude.include("events.cl");
    }
  }

  private void votes(RewriteOptions options) {
    define("FENCE", options.globalVotes() ? "CLK_GLOBAL_MEM_FENCE" : "CLK_LOCAL_MEM_FENCE");
    define("MISMATCH_SLOT", KernelPlan.MISMATCH_SLOT);
    define("PARKED", "0x" + Integer.toHexString(LogFormat.PARKED) + "u");
    define("PATIENCE", PATIENCE);
    define("KIND_SHIFT", LogFormat.KIND_SHIFT);
    for (Finding.Kind kind : Finding.Kind.values()) {
      define(kind.name(), LogFormat.code(kind));
    }
    for (LogFormat.Header word : LogFormat.Header.values()) {
      define(word.name(), word.ordinal());
    }
    include("votes.cl");
  }

  private void define(String name, Object value) {
    out.line("#define @_" + name + " " + value);
  }

  private void include(String file) {
    try (InputStream in = Objects.requireNonNull(Prelude.class.getResourceAsStream(file), file)) {
      out.line("");
      out.text(
          new String(in.readAllBytes(), StandardCharsets.UTF_8).replace(Output.USUAL_PREFIX, "@"));
      out.line("");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
