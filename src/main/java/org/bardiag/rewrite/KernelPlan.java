package org.bardiag.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bardiag.analysis.Body;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Symbol;
import org.bardiag.analysis.SyncBuiltin;
import org.bardiag.flow.Lowering;
import org.bardiag.flow.Routine;
import org.bardiag.flow.Step;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Stmt;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.AddressSpace;
import org.bardiag.uniformity.Checks;
import org.bardiag.uniformity.KernelAnalysis;

/** All that is decided about one kernel with sites before any of it is written. */
final class KernelPlan {
  /** Two pairs for votes come first. */
  static final int MISMATCH_SLOT = 4;

  /** Each site may have to check each watch. */
  private static final int MAX_WATCHES = 256;

  private static final int SLOTS_PER_WATCH = 3;
  private static final int SLOTS_PER_ARGUMENT = 2;

  final Function kernel;
  final Map<Function, Routine> routines;
  final Checks checks;
  final Numbering numbering;

  /** The names of the copies of the functions that the kernel calls with its state. */
  final Map<Function, String> copies = new LinkedHashMap<>();

  /** The watches by the expression whose address they take. */
  final Map<Expr, Checks.Watched> watchAt = new IdentityHashMap<>();

  /** Only a kernel can declare local memory, so a kernel that is called borrows its caller's. */
  final List<Symbol> borrowedLocals = new ArrayList<>();

  private final int watches;
  private final Map<Function, Boolean> voting = new HashMap<>();

  /** {@code index} sets its names apart from those of the file's other kernels. */
  KernelPlan(TranslationUnit unit, Function kernel, int index, RewriteOptions options) {
    this.kernel = kernel;
    routines = Lowering.lowerAll(unit, kernel);
    numbering = new Numbering(unit, routines);
    checks =
        KernelAnalysis.analyse(kernel, routines, options.sharedBuffers(), options.voteEverywhere());
    for (Checks.Watched watched : checks.watches()) {
      watchAt.put(watched.watch().location(), watched);
    }
    watches = checks.watches().size();
    if (watches > MAX_WATCHES) {
      throw new InconclusiveException(
          unit.position(kernel.definition().span()),
          "more than "
              + MAX_WATCHES
              + " shared reads, the limit, decide who reaches the barriers of "
              + kernel.name());
    }
    nameCopies(kernel, index);
  }

  private void nameCopies(Function caller, int index) {
    Body body = caller.body();
    for (Expr.Call call : body.calls()) {
      Function callee = body.meanings().calleeOf(call);
      if (callee != null
          && !copies.containsKey(callee)
          && (routines.containsKey(callee) || checks.watchesIn(callee))) {
        copies.put(callee, "@_k" + index + "f" + copies.size() + "_" + callee.name());
        if (callee.isKernel()) {
          borrowLocals(callee.body());
        }
        nameCopies(callee, index);
      }
    }
  }

  private void borrowLocals(Body body) {
    for (Stmt statement : body.block().statements()) {
      if (statement instanceof Declaration declaration) {
        for (Declarator declarator : declaration.declarators()) {
          Symbol symbol = body.meanings().symbolOf(declarator);
          if (symbol != null
              && symbol.kind() == Symbol.Kind.VARIABLE
              && symbol.qualified().space() == AddressSpace.LOCAL) {
            borrowedLocals.add(symbol);
          }
        }
      }
    }
  }

  static String entryName(Function kernel) {
    return "@_kernel_" + kernel.name();
  }

  int watchSlot(Checks.Watched watched) {
    return MISMATCH_SLOT + 1 + watched.number() * SLOTS_PER_WATCH;
  }

  int argumentSlot(int argument) {
    return MISMATCH_SLOT + 1 + watches * SLOTS_PER_WATCH + argument * SLOTS_PER_ARGUMENT;
  }

  /** How many slots the votes take. */
  int slots() {
    int arguments = 0;
    for (Step.Sync site : numbering.sites()) {
      arguments = Math.max(arguments, checks.compares(site) ? site.sharedArguments().size() : 0);
    }
    return checks.any() ? argumentSlot(arguments) : 0;
  }

  /** Whether a step holds a site that votes, at which a divergence may come to light. */
  boolean mayDivergeIn(Step step, Function owner) {
    if (step instanceof Step.Invoke call) {
      return mayDivergeIn(call.callee());
    }
    return step instanceof Step.Sync site
        ? checks.votes(site, owner)
        : step.inner().stream().anyMatch(inner -> mayDivergeIn(inner, owner));
  }

  private boolean mayDivergeIn(Function function) {
    Boolean known = voting.get(function);
    if (known == null) {
      List<Step> steps = Objects.requireNonNull(routines.get(function)).steps();
      known = steps.stream().anyMatch(step -> mayDivergeIn(step, function));
      voting.put(function, known);
    }
    return known;
  }

  boolean usesEvents() {
    return numbering.sites().stream()
        .map(site -> site.builtin().kind())
        .anyMatch(kind -> kind == SyncBuiltin.Kind.COPY || kind == SyncBuiltin.Kind.WAIT);
  }

  boolean usesSubGroups() {
    return numbering.sites().stream().anyMatch(site -> site.builtin().subGroup());
  }
}
