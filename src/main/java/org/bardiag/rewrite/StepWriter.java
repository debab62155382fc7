package org.bardiag.rewrite;

import java.util.List;
import java.util.Objects;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.flow.Action;
import org.bardiag.flow.Step;
import org.bardiag.flow.Target;
import org.bardiag.syntax.Declarator;
import org.bardiag.types.Type;

/** Writes the steps of one function. */
final class StepWriter {
  final SiteWriter sites;
  final DeclarationWriter declarations;

  private final Output out;
  private final KernelPlan plan;
  private final Function function;
  private final Meanings meanings;
  private final NodePrinter printer;
  private final ActionWriter actions;

  /** A kernel's first runs need no guard. */
  private boolean mayBeOff;

  private int names;

  StepWriter(Output out, KernelPlan plan, Function function, NodePrinter printer) {
    this.out = out;
    this.plan = plan;
    this.function = function;
    this.printer = printer;
    meanings = function.body().meanings();
    sites = new SiteWriter(out, plan, function, printer);
    declarations = new DeclarationWriter(out, printer, meanings);
    boolean returnsValue = !function.type().result().equals(Type.Opaque.VOID);
    actions = new ActionWriter(out, plan.numbering, printer, declarations, returnsValue);
    mayBeOff = !function.equals(plan.kernel);
  }

  void write(List<Step> steps) {
    for (Step step : steps) {
      write(step);
    }
  }

  private void write(Step step) {
    if (step instanceof Step.Run run) {
      run(run.actions());
    } else if (step instanceof Step.Declare declare) {
      declare(declare);
    } else if (step instanceof Step.DeclareTemp declare) {
      declarations.declare(declare.temp());
    } else if (step instanceof Step.Verbatim verbatim) {
      out.copy(verbatim.span());
    } else if (step instanceof Step.Resume resume) {
      if (!resume.target().jumps().isEmpty()) {
        out.line(actions.resume(resume.target()) + ";");
      }
    } else if (step instanceof Step.Scope scope) {
      scope(scope);
    } else if (step instanceof Step.Loop loop) {
      boolean skippable = !plan.checks.any() && loop.hasSite() && !loop.entered();
      if (skippable) {
        out.open("if (@_enters(@)) {");
      }
      loop(loop);
      if (skippable) {
        out.close("}");
      }
    } else if (step instanceof Step.Sync site) {
      sites.write(site);
      mayBeOff |= plan.checks.any();
    } else if (step instanceof Step.Invoke invoke) {
      out.newLine();
      out.text(invoke.result().isVoid() ? "" : NodePrinter.nameOf(invoke.result()) + " = ");
      String copy = Objects.requireNonNull(plan.copies.get(invoke.callee()));
      printer.printCall(invoke.call(), copy, sites.chainOf(invoke));
      out.endLine(";");
      mayBeOff |= plan.checks.any();
    }
  }

  /** Where nobody parks, a closed scope leaves each item as it found it. Compilers cannot tell. */
  private void scope(Step.Scope scope) {
    out.open("{");
    String restore = scope.closed() && !plan.checks.any() ? saveState() : "";
    write(scope.inner());
    if (!restore.isEmpty()) {
      out.line(restore);
    }
    out.close("}");
  }

  /** Writes a copy of who is on, and returns the code that restores it. */
  private String saveState() {
    String on = "@_on" + ++names;
    String off = "@_off" + names;
    out.line("uint " + on + " = @->on, " + off + " = @->off;");
    return "@->on = " + on + ", @->off = " + off + ";";
  }

  private void run(List<Action> run) {
    if (run.get(0) instanceof Action.Plain first) {
      actions.enter(first);
    }
    if (new Guards(plan, meanings).mustStandApart(run)) {
      out.open("if (@_on_apart(@)) {");
    } else {
      out.open(mayBeOff ? "if (@->on) {" : "{");
    }
    run.forEach(actions::write);
    out.close("}");
    mayBeOff |= run.get(run.size() - 1).mayJump();
  }

  private void declare(Step.Declare declare) {
    Symbol symbol = meanings.symbolOf(declare.declarator());
    int borrowed = plan.borrowedLocals.indexOf(symbol);
    declarations.renameHiddenType(declare);
    if (symbol != null && borrowed >= 0) {
      declarations.borrow(declare, borrowed, FunctionWriter.bytesOf(symbol));
      printer.moved.put(symbol, "(*" + symbol.name() + ")");
    } else if (!printer.moved.containsKey(symbol)) {
      declarations.declare(declare);
    }
    if (declare.declarator().outermost() instanceof Declarator.FunctionOf) {
      declareCopies(declare);
    }
  }

  private void declareCopies(Step.Declare prototype) {
    plan.copies.forEach(
        (callee, name) -> {
          if (callee.name().equals(prototype.declarator().text())) {
            new HeadWriter(out).prototype(prototype.declaration(), prototype.declarator(), name);
          }
        });
  }

  private void loop(Step.Loop loop) {
    mayBeOff = true;
    int number = ++names;
    Target back = loop.back();
    String again = back == null ? "@->on" : actions.waitsFor(back);
    String top = "";
    if (plan.checks.votes(loop)) {
      again = "@_any(@, " + again + ")";
    } else if (plan.mayDivergeIn(loop, function)) {
      out.line("uint @_diverged" + number + ";");
      top = "@_diverged" + number + " = @->diverged;";
      again = "@_repeats(@, @_diverged" + number + ")";
    } else if (loop.hasSite()) {
      again = "@_again(" + again + ")";
      if (!loop.entered()) {
        // Going round shows that it was entered on. Saying so leaves it no state to carry.
        top = saveState();
      }
    }
    seam(loop);
    if (back == null) {
      out.newLine();
      out.copy(loop.hints());
      out.open("do {");
    } else {
      // Braces would end the scope of the declarations in it.
      out.line("@_top" + number + ":;");
    }
    seam(loop);
    if (!top.isEmpty()) {
      out.line(top);
    }
    write(loop.inner());
    if (back == null) {
      out.close("} while (" + again + ");");
    } else {
      out.line("if (" + again + ") goto @_top" + number + ";");
    }
    seam(loop);
  }

  private void seam(Step.Loop loop) {
    if (loop.hasSite()) {
      out.line("@_seam();");
    }
  }
}
