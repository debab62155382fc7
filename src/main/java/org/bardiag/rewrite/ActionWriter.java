package org.bardiag.rewrite;

import java.util.Map;
import org.bardiag.flow.Action;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Target;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Stmt;

/** Writes what goes under a guard. */
final class ActionWriter {
  private final Output out;
  private final Numbering numbering;
  private final NodePrinter printer;
  private final DeclarationWriter declarations;
  private final boolean returnsValue;

  ActionWriter(
      Output out,
      Numbering numbering,
      NodePrinter printer,
      DeclarationWriter declarations,
      boolean returnsValue) {
    this.out = out;
    this.numbering = numbering;
    this.printer = printer;
    this.declarations = declarations;
    this.returnsValue = returnsValue;
  }

  /** The condition that an item waits for a target that has jumps. */
  String waitsFor(Target target) {
    int first = numbering.of(target.jumps().get(0));
    int count = target.jumps().size();
    return count == 1 ? "@->off == " + first : "@->off - " + first + " < " + count;
  }

  /** The call that resumes the items which wait for a target that has jumps. */
  String resume(Target target) {
    return "@_resume(@, "
        + numbering.of(target.jumps().get(0))
        + ", "
        + target.jumps().size()
        + ")";
  }

  /** Lets the items that wait for a label inside the statement jump past the guard. */
  void enter(Action.Plain plain) {
    for (Action.Entry entry : plain.entries()) {
      Stmt label = entry.label();
      String name =
          label instanceof Stmt.Label named ? named.name() : "@_case" + label.span().start();
      if (label instanceof Stmt.Case) {
        printer.substitutes.put(label, () -> out.replace(label.span().start(), name + ":"));
      }
      out.line("if (" + resume(entry.target()) + ") goto " + name + ";");
    }
  }

  void write(Action action) {
    if (action instanceof Action.Plain plain) {
      plain(plain);
      return;
    }
    out.newLine();
    if (action instanceof Action.Store store) {
      out.text(store.temp().isVoid() ? "(void)(" : NodePrinter.nameOf(store.temp()) + " = (");
      printer.printValueOf(store.temp(), store.code());
      out.text(");");
    } else if (action instanceof Action.Initialize initialize) {
      declarations.initialize(initialize);
    } else if (action instanceof Action.Branch branch) {
      if (branch.code() != null) {
        printer.printBetween(
            branch.when() ? "if (" : "if (!(", branch.code(), branch.when() ? ") " : ")) ");
      }
      out.text(switchOff(branch.jump()));
    } else if (action instanceof Action.Dispatch dispatch) {
      dispatch(dispatch);
    }
    out.newLine();
  }

  private String switchOff(Jump jump) {
    return "@_leave(@, " + numbering.of(jump) + ");";
  }

  private void dispatch(Action.Dispatch dispatch) {
    printer.printBetween("switch (", dispatch.code(), ") {");
    for (Map.Entry<Stmt.Case, Jump> label : dispatch.cases()) {
      out.newLine();
      out.copy(label.getKey().span());
      out.text(" " + switchOff(label.getValue()) + " break;");
    }
    if (dispatch.unmatched() != null) {
      out.line("default: " + switchOff(dispatch.unmatched()));
    }
    out.line("}");
  }

  private void plain(Action.Plain plain) {
    Stmt statement = plain.code();
    String end = "@_left" + statement.span().start();
    boolean needsLabel = false;
    for (Jump exit : plain.exits()) {
      boolean last = isLast(exit.origin(), statement);
      needsLabel |= !last;
      printer.substitutes.put(exit.origin(), () -> exit(exit, last ? "" : " goto " + end + ";"));
    }
    out.copy(plain.directives());
    printer.print(statement);
    if (needsLabel) {
      out.line(end + ":;");
    }
  }

  private void exit(Jump jump, String skipRest) {
    Node origin = jump.origin();
    out.replace(origin.span().start(), "{ ");
    if (origin instanceof Stmt.Return exit && exit.value() != null) {
      printer.printBetween(returnsValue ? "@_result = (" : "(", exit.value(), "); ");
    }
    out.text(switchOff(jump) + skipRest + " }");
  }

  /** Whether nothing of {@code statement} would run after {@code jump}, if that did nothing. */
  private static boolean isLast(Node jump, Stmt statement) {
    if (statement instanceof Stmt.Block block && !block.statements().isEmpty()) {
      return isLast(jump, block.statements().get(block.statements().size() - 1));
    }
    if (statement instanceof Stmt.If choice) {
      Stmt otherwise = choice.otherwise();
      boolean inElse = otherwise != null && otherwise.span().contains(jump.span());
      return isLast(jump, otherwise != null && inElse ? otherwise : choice.then());
    }
    return jump.span().start() == statement.span().start();
  }
}
