package org.bardiag.rewrite;

import java.util.List;
import java.util.Objects;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.flow.Action;
import org.bardiag.flow.Step;
import org.bardiag.flow.Target;
import org.bardiag.types.Type;

/** Writes the steps of one function. */
final class StepWriter {
  final SiteWriter sites;
  final DeclarationWriter declarations;

  private final Output out;
  private final KernelPlan plan;
  private final Meanings meanings;
  private final NodePrinter printer;
  private final ActionWriter actions;

  /** The first runs of a kernel without votes need no guard. */
  private boolean mayBeOff;

  private int loops;

  StepWriter(Output out, KernelPlan plan, Function function, NodePrinter printer) {
    this.out = out;
    this.plan = plan;
    this.printer = printer;
    meanings = function.body().meanings();
    sites = new SiteWriter(out, plan, function, printer);
    declarations = new DeclarationWriter(out, printer, meanings);
    boolean returnsValue = !function.type().result().equals(Type.Opaque.VOID);
    actions = new ActionWriter(out, plan.numbering, printer, declarations, returnsValue);
    mayBeOff = plan.checks.any() || !function.equals(plan.kernel);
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
        out.line("if (" + actions.waitsFor(resume.target()) + ") @->off = 0;");
      }
    } else if (step instanceof Step.Scope scope) {
      out.open("{");
      write(scope.steps());
      out.close("}");
    } else if (step instanceof Step.Loop loop) {
      loop(loop);
    } else if (step instanceof Step.Sync site) {
      sites.write(site);
    } else if (step instanceof Step.Invoke invoke) {
      out.newLine();
      out.text(invoke.result().isVoid() ? "" : NodePrinter.nameOf(invoke.result()) + " = ");
      String copy = Objects.requireNonNull(plan.copies.get(invoke.callee()));
      printer.printCall(invoke.call(), copy, sites.chainOf(invoke));
      out.endLine(";");
    }
  }

  private void run(List<Action> run) {
    if (run.get(0) instanceof Action.Plain first) {
      actions.enter(first);
    }
    out.open(mayBeOff ? "if (!@->off) {" : "{");
    run.forEach(actions::write);
    out.close("}");
    mayBeOff |= run.get(run.size() - 1).mayJump();
  }

  private void declare(Step.Declare declare) {
    Symbol symbol = meanings.symbolOf(declare.declarator());
    int borrowed = plan.borrowedLocals.indexOf(symbol);
    if (symbol != null && borrowed >= 0) {
      declarations.borrow(declare, borrowed, FunctionWriter.bytesOf(symbol));
      printer.moved.put(symbol, "(*" + symbol.name() + ")");
    } else if (!printer.moved.containsKey(symbol)) {
      declarations.declare(declare);
    }
  }

  private void loop(Step.Loop loop) {
    mayBeOff = true;
    int number = ++loops;
    Target back = loop.back();
    String again = back == null ? "!@->off" : actions.waitsFor(back);
    String kept = "@_kept" + number;
    String top = "";
    if (plan.checks.votes(loop)) {
      again = "@_any(@, " + again + ")";
    } else if (loop.hasSite() && plan.checks.any()) {
      out.line("uint " + kept + ";");
      top = kept + " = @->why;";
      again = "@_repeats(@, " + kept + ")";
    } else if (loop.hasSite()) {
      again = "@_again(" + again + ")";
      if (!loop.entered()) {
        // Going round shows that it was entered on. Saying so keeps off from being a loop variable.
        out.line("uint " + kept + " = @->off;");
        top = "@->off = " + kept + ";";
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
    write(loop.body());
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
