package org.bardiag.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Program;
import org.bardiag.flow.Routine;
import org.bardiag.syntax.External;
import org.bardiag.syntax.TranslationUnit;

/** Instruments kernels: text in, text out. */
public final class Instrumenter {
  private final Program program;
  private final TranslationUnit unit;
  private final RewriteOptions options;
  private final Output out;
  private final List<KernelPlan> plans = new ArrayList<>();
  private final Map<String, InstrumentedKernel> kernels = new LinkedHashMap<>();

  /** What to write after the top-level piece that starts at each token. */
  private final Map<Integer, List<Runnable>> additions = new HashMap<>();

  /** The functions whose originals are not needed, unless code that we keep calls them. */
  private final Set<String> superseded = new HashSet<>();

  private Instrumenter(Program program, RewriteOptions options) {
    this.program = program;
    this.options = options;
    unit = program.unit();
    out = new Output(unit.tokens(), options.lineDirectives());
  }

  /**
   * Instruments the named kernels. The rest of the file is kept, so that the device still finds the
   * errors in it.
   *
   * @throws org.bardiag.source.InconclusiveException at what cannot be instrumented
   */
  public static Instrumented instrument(
      Program program, List<String> kernels, RewriteOptions options) {
    Instrumenter instrumenter = new Instrumenter(program, options);
    for (String kernel : kernels) {
      if (program.needsCheck(kernel)) {
        instrumenter.plan(program.kernel(kernel));
      } else {
        instrumenter.onlyAddLog(program.kernel(kernel));
      }
    }
    return new Instrumented(instrumenter.write(), instrumenter.kernels);
  }

  private void plan(Function kernel) {
    KernelPlan plan = new KernelPlan(unit, kernel, plans.size(), options);
    plans.add(plan);
    out.replacesEvents |= plan.usesEvents();
    FunctionWriter writer = new FunctionWriter(out, unit, plan, options);
    for (Routine routine : plan.routines.values()) {
      out.dropped.addAll(routine.constTokens());
      if (routine.function().equals(kernel)) {
        replace(kernel, () -> writer.entry(routine));
      }
    }
    plan.copies.forEach(
        (function, name) -> {
          replace(function, () -> writer.copy(function, name));
          for (Function.Prototype prototype : function.prototypes()) {
            add(
                prototype.declaration().span().start(),
                () ->
                    new HeadWriter(out)
                        .prototype(prototype.declaration(), prototype.declarator(), name));
          }
        });
    describe(kernel, plan.numbering.table(kernel, plan.checks), plan.slots());
  }

  private void onlyAddLog(Function kernel) {
    replace(
        kernel,
        () -> {
          new HeadWriter(out).entry(kernel, options.requiredLocalSize());
          out.copy(kernel.definition().body());
        });
    describe(kernel, new SiteTable(List.of(), List.of(), List.of(), List.of()), 0);
  }

  private void describe(Function kernel, SiteTable table, int slots) {
    String entry = out.expand(KernelPlan.entryName(kernel));
    kernels.put(kernel.name(), new InstrumentedKernel(entry, table, slots, options.globalVotes()));
  }

  private void replace(Function function, Runnable writing) {
    add(function.definition().span().start(), writing);
    String name = function.name();
    // Instrumented code calls a function without sites by its own name, unless it is watched.
    boolean unused = function.hasSites() || program.mentioning(name).isEmpty();
    if (unused && program.functions(name).size() == 1) {
      superseded.add(name);
    }
  }

  private void add(int piece, Runnable writing) {
    additions.computeIfAbsent(piece, unused -> new ArrayList<>()).add(writing);
  }

  private String write() {
    if (!plans.isEmpty()) {
      Prelude.write(out, plans, options, !program.mentioning("CLK_IMAGE_MEM_FENCE").isEmpty());
    }
    Originals originals = new Originals(program, superseded, out.replacesEvents);
    int next = 0;
    for (External piece : unit.externals()) {
      out.copy(next, piece.span().start());
      if (!(piece instanceof External.Function function) || originals.keeps(function.name())) {
        out.copy(piece.span());
      } else if (!function.head().specifiers().has("kernel")) {
        // It may still be named under sizeof.
        out.copy(function.head().span());
        out.endLine(";");
      }
      for (Runnable writing : additions.getOrDefault(piece.span().start(), List.of())) {
        out.line("");
        writing.run();
      }
      next = piece.span().end();
    }
    out.copy(next, unit.tokens().size());
    return out.toString();
  }
}
