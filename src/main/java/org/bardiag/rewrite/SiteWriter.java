package org.bardiag.rewrite;

import java.util.List;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.analysis.SyncBuiltin;
import org.bardiag.analysis.SyncBuiltin.Kind;
import org.bardiag.flow.Step;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.AddressSpace;
import org.bardiag.uniformity.Checks.Watched;

/** Writes a barrier site: its vote, its counter, and the built-in, which all items call. */
final class SiteWriter {
  private static final String BOTH_FENCES = "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE";

  private final Output out;
  private final KernelPlan plan;
  private final Function function;
  private final NodePrinter printer;
  private final Meanings meanings;

  SiteWriter(Output out, KernelPlan plan, Function function, NodePrinter printer) {
    this.out = out;
    this.plan = plan;
    this.function = function;
    this.printer = printer;
    meanings = function.body().meanings();
  }

  /** The expression for the number of a site's or call's first chain. */
  String chainOf(Step step) {
    return (function.equals(plan.kernel) ? "" : "@_chain + ") + plan.numbering.firstChainOf(step);
  }

  void write(Step.Sync site) {
    SyncBuiltin builtin = site.builtin();
    boolean compares =
        plan.checks.compares(site) && !site.sharedArguments().stream().allMatch(this::isConstant);
    boolean votes = plan.checks.votes(site, function);
    if (votes && builtin.subGroup()) {
      subGroupVote(site, compares);
    } else if (votes) {
      groupVote(site, compares);
    } else if (isBarrier(builtin)) {
      barrier(site, "");
    }
    int number = plan.numbering.of(site);
    out.line(
        plan.checks.any()
            ? "@_arrive(@, " + number + ", " + chainOf(site) + ");"
            : "@_pass(@, " + number + ");");
    if (builtin.subGroup() && !plan.watchAt.isEmpty()) {
      out.line("@_forget_reads(@);");
    }
    if (builtin.kind() == Kind.COLLECTIVE) {
      collective(site);
    } else if (builtin.kind() == Kind.COPY) {
      copy(site);
    }
  }

  private static boolean isBarrier(SyncBuiltin builtin) {
    return builtin.kind() == Kind.BARRIER || builtin.kind() == Kind.WAIT;
  }

  private void groupVote(Step.Sync site, boolean compares) {
    List<Watched> due = plan.checks.dueAt(site, function);
    out.line("@_vote(@);");
    if (compares) {
      eachShared(site, "@_offer");
    }
    announce(due);
    if (isBarrier(site.builtin())) {
      barrier(site, " | " + fenceFor(due));
    } else {
      out.line("barrier(" + fenceFor(due) + ");");
    }
    if (compares) {
      eachShared(site, "@_compare");
    }
    if (compares || !due.isEmpty()) {
      rereadAndJudge(due);
    }
    out.line("@_count_votes(@);");
    if (compares) {
      out.line("@_judge_arguments(@);");
    }
  }

  /** Checks the watches that the kernel may end with. */
  void checkAtEnd() {
    List<Watched> due = plan.checks.dueAtEnd();
    if (!due.isEmpty()) {
      out.line("@_vote(@);");
      announce(due);
      out.line("barrier(" + fenceFor(due) + ");");
      rereadAndJudge(due);
    }
  }

  private static String fenceFor(List<Watched> due) {
    boolean local = due.stream().allMatch(watched -> watched.watch().space() == AddressSpace.LOCAL);
    return due.isEmpty() ? "@_FENCE" : local ? "CLK_LOCAL_MEM_FENCE | @_FENCE" : BOTH_FENCES;
  }

  private void announce(List<Watched> due) {
    for (Watched watched : due) {
      out.line("@_announce(@, " + watched.number() + ", " + plan.watchSlot(watched) + ");");
    }
  }

  /** No item may go on, and write what it now may, until all have looked. */
  private void rereadAndJudge(List<Watched> due) {
    for (Watched watched : due) {
      out.line(Watches.reread(watched, plan.watchSlot(watched)));
    }
    out.line("barrier(" + fenceFor(due) + ");");
    for (Watched watched : due) {
      out.line("@_judge_read(@, " + watched.number() + ", " + plan.watchSlot(watched) + ");");
    }
  }

  private void eachShared(Step.Sync site, String runtimeFunction) {
    List<Expr> arguments = site.sharedArguments();
    for (int i = 0; i < arguments.size(); i++) {
      out.newLine();
      out.text(runtimeFunction + "(@, " + plan.argumentSlot(i) + ", ");
      if (site.builtin().kind() == Kind.WAIT && i == 1) {
        printer.printBetween("@_digest_events(@, ", arguments.get(0), ", ");
      } else {
        out.text("(size_t)(");
      }
      printer.printBetween("", arguments.get(i), "));");
    }
  }

  private void subGroupVote(Step.Sync site, boolean compares) {
    out.open("{");
    out.text("int @_split = @_sub_group_vote(@, 0");
    if (compares) {
      site.sharedArguments()
          .forEach(argument -> printer.printBetween(" | @_differs(@, ", argument, ")"));
    }
    out.endLine(");");
    out.line("barrier(" + (isBarrier(site.builtin()) ? BOTH_FENCES : "@_FENCE") + ");");
    out.line("@_count_sub_group_votes(@, @_split);");
    out.close("}");
  }

  /**
   * The user's barrier. What is known only at run time is replaced by a constant that covers it.
   */
  private void barrier(Step.Sync site, String moreFlags) {
    List<Expr> arguments = site.call().arguments();
    out.newLine();
    if (site.builtin().kind() == Kind.WAIT) {
      out.line("barrier(" + BOTH_FENCES + ");");
      return;
    }
    out.copy(site.call().callee().span());
    if (isConstant(arguments.get(0))) {
      printer.printBetween(
          moreFlags.isEmpty() ? "(" : "((",
          arguments.get(0),
          moreFlags.isEmpty() ? "" : ")" + moreFlags);
    } else {
      out.text("(@_ALL_FENCES");
    }
    if (arguments.size() > 1) {
      Expr scope = arguments.get(1);
      if (isConstant(scope) && moreFlags.isEmpty()) {
        printer.printBetween(", ", scope, "");
      } else {
        out.text(", memory_scope_device");
      }
    }
    out.endLine(");");
  }

  /** All items compute it. Those that are off name item 0, which always exists. */
  private void collective(Step.Sync site) {
    List<Expr> arguments = site.call().arguments();
    out.newLine();
    out.text(NodePrinter.nameOf(site.result()) + " = ");
    out.copy(site.call().callee().span());
    printer.printBetween("(", arguments.get(0), "");
    for (Expr item : arguments.subList(1, arguments.size())) {
      printer.printBetween(", @->on ? (", item, ") : 0");
    }
    out.endLine(");");
  }

  /** By now all items are on or none is, so the copy is legal under a guard. */
  private void copy(Step.Sync site) {
    List<Expr> arguments = site.call().arguments();
    out.open("if (@->on) {");
    out.text("event_t @_copied = ");
    out.copy(site.call().callee().span());
    out.text("(");
    arguments
        .subList(0, arguments.size() - 1)
        .forEach(argument -> printer.printBetween("", argument, ", "));
    out.endLine("0);");
    out.line("@_await(&@_copied);");
    String result = NodePrinter.nameOf(site.result());
    printer.printBetween(
        result + " = @_event_of_copy(@, ", arguments.get(arguments.size() - 1), ");");
    out.close("}");
  }

  private boolean isConstant(Node node) {
    if (node instanceof Expr.Name name) {
      Symbol symbol = meanings.symbolOf(name);
      return symbol == null || symbol.kind() == Symbol.Kind.ENUMERATOR;
    }
    boolean pure =
        !(node instanceof Expr.Call
            || node instanceof Expr.Statements
            || node instanceof Expr.Deferred);
    return pure && node.children().stream().allMatch(this::isConstant);
  }
}
