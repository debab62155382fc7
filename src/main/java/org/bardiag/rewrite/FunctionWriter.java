package org.bardiag.rewrite;

import java.util.Map;
import org.bardiag.analysis.Body;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Symbol;
import org.bardiag.flow.Routine;
import org.bardiag.flow.Step;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Type;

/** Writes the definitions of one kernel's entry and of its copies of other functions. */
final class FunctionWriter {
  /** That of the widest vector. */
  private static final int LARGEST_ALIGNMENT = 128;

  private final Output out;
  private final TranslationUnit unit;
  private final KernelPlan plan;
  private final RewriteOptions options;

  FunctionWriter(Output out, TranslationUnit unit, KernelPlan plan, RewriteOptions options) {
    this.out = out;
    this.unit = unit;
    this.plan = plan;
    this.options = options;
  }

  static long bytesOf(Symbol variable) {
    return BuiltinTypes.withoutAtomics(variable.type()).size();
  }

  void entry(Routine routine) {
    Function kernel = routine.function();
    NodePrinter printer = new NodePrinter(out, plan, kernel.body().meanings(), routine.replaced());
    StepWriter steps = new StepWriter(out, plan, kernel, printer);
    new HeadWriter(out).entry(kernel, options.requiredLocalSize());
    out.open("{");
    out.copy(routine.pragmas());
    prologue();
    steps.write(routine.steps());
    steps.sites.checkAtEnd();
    epilogue();
    out.close("}");
  }

  private void prologue() {
    out.line("@_state @_own = {.on = 1}, *const @ = &@_own;");
    for (int i = 0; i < plan.borrowedLocals.size(); i++) {
      Symbol variable = plan.borrowedLocals.get(i);
      if (bytesOf(variable) <= 0) {
        throw failure(variable.token(), "the size of " + variable.name());
      }
      out.line(
          "__local uchar @_local"
              + i
              + "["
              + bytesOf(variable)
              + "] __attribute__((aligned("
              + LARGEST_ALIGNMENT
              + ")));");
      out.line("@->locals[" + i + "] = @_local" + i + ";");
    }
    int slots = plan.slots();
    if (slots > 0) {
      out.line(
          options.globalVotes()
              ? "__global uint *@_slots = @_log + @_log[@_VOTES_AT] + @_group() * " + slots + ";"
              : "__local uint @_slots[" + slots + "];");
      out.line("@_begin(@, @_slots, " + plan.argumentSlot(0) + ");");
    }
  }

  private void epilogue() {
    int sites = plan.numbering.sites().size();
    if (plan.checks.any()) {
      out.line("@_seam();");
    }
    String row = "@_counters(@_log, " + sites + ")";
    out.open("if (@_speaks_for_group()) {");
    for (int site = 0; site < sites; site++) {
      if (!plan.numbering.sites().get(site).builtin().subGroup()) {
        out.line(row + "[" + site + "] = @->passes[" + site + "];");
      }
    }
    out.close("}");
    for (int site = 0; site < sites; site++) {
      if (plan.numbering.sites().get(site).builtin().subGroup()) {
        out.line("@_add_arrivals(" + row + " + " + site + ", @->passes[" + site + "]);");
      }
    }
    if (plan.checks.any()) {
      int width = LogFormat.parkedWidth(plan.numbering.chainsOf(plan.kernel));
      out.line("@_finish(@, @_log, " + width + ");");
    }
  }

  void copy(Function function, String name) {
    Routine routine = plan.routines.get(function);
    Body body = function.body();
    NodePrinter printer =
        new NodePrinter(
            out, plan, body.meanings(), routine == null ? Map.of() : routine.replaced());
    StepWriter steps = new StepWriter(out, plan, function, printer);
    if (routine != null && function.isKernel()) {
      moveConstantsOut(routine, name, printer, steps.declarations);
    }
    new HeadWriter(out)
        .copy(function.definition().head(), function.definition().head().first(), name);
    if (routine == null) {
      printer.print(body.block());
      return;
    }
    Type result = function.type().result();
    boolean returnsValue = !result.equals(Type.Opaque.VOID);
    if (!result.canBeSpelled()) {
      throw failure(function.definition().span().start(), "the result type of " + function.name());
    }
    out.open("{");
    out.copy(routine.pragmas());
    if (returnsValue) {
      out.line(TypeText.declare(result, "", "@_result") + TypeText.zero(result) + ";");
    }
    steps.write(routine.steps());
    if (returnsValue) {
      out.line("return @_result;");
    }
    out.close("}");
  }

  /** Only a kernel may declare constant memory, and its copy is no kernel. */
  private void moveConstantsOut(
      Routine routine, String owner, NodePrinter printer, DeclarationWriter declarations) {
    for (Step step : routine.steps()) {
      if (step instanceof Step.Declare declare) {
        Symbol symbol = routine.function().body().meanings().symbolOf(declare.declarator());
        if (symbol != null
            && symbol.kind() == Symbol.Kind.VARIABLE
            && symbol.qualified().space() == AddressSpace.CONSTANT
            && declare.declaration().specifiers().has("constant")) {
          String name = owner + "_" + symbol.name();
          declarations.declareAs(declare.declaration(), declare.declarator(), name);
          printer.moved.put(symbol, name);
        }
      }
    }
  }

  private InconclusiveException failure(int token, String what) {
    return new InconclusiveException(
        unit.position(new Span(token, token)), "bardiag cannot work out " + what);
  }
}
