package org.bardiag.rewrite;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.bardiag.analysis.Builtins;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.flow.Temp;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.uniformity.Checks;
import org.bardiag.uniformity.Watch;

/** Copies the user's code, with temporaries, watches and renamed things put in. */
@SuppressWarnings("ReferenceEquality") // Nodes that look alike are still different nodes.
final class NodePrinter {
  /** Code to write instead of a node, such as a jump that leaves its statement. */
  final Map<Node, Runnable> substitutes = new IdentityHashMap<>();

  /** What to write for the variables that have moved. */
  final Map<Symbol, String> moved = new HashMap<>();

  private final Output out;
  private final KernelPlan plan;
  private final Meanings meanings;
  private final Map<Expr, Temp> replaced;

  NodePrinter(Output out, KernelPlan plan, Meanings meanings, Map<Expr, Temp> replaced) {
    this.out = out;
    this.plan = plan;
    this.meanings = meanings;
    this.replaced = replaced;
  }

  static String nameOf(Temp temp) {
    return temp.isVoid() ? "(void)0" : "@_t" + temp.number();
  }

  void print(Node node) {
    Runnable substitute = substitutes.get(node);
    Temp temp = node instanceof Expr expression ? replaced.get(expression) : null;
    Checks.Watched watched = node instanceof Expr expression ? plan.watchAt.get(expression) : null;
    if (substitute != null) {
      substitute.run();
    } else if (temp != null) {
      out.replace(node.span().start(), nameOf(temp));
    } else if (watched != null && watched.watch().route() == Watch.Route.VECTOR_LOAD) {
      printVectorLoad((Expr.Call) node, watched);
    } else if (watched != null) {
      out.text(Watches.before(watched));
      printParts(node);
      out.text(Watches.after(watched));
    } else {
      printParts(node);
    }
  }

  /** The watch needs the whole address, so the offset moves into the pointer. */
  private void printVectorLoad(Expr.Call call, Checks.Watched watched) {
    out.replace(call.span().start(), call.name());
    printBetween("(0, " + Watches.before(watched) + "(", call.arguments().get(1), ")");
    printBetween(
        " + (size_t)(", call.arguments().get(0), ") * " + Builtins.loadStride(call.name()));
    out.text(Watches.after(watched) + ")");
  }

  /** Prints the value that goes into {@code temp}, which may be the one that replaces it. */
  void printValueOf(Temp temp, Expr value) {
    Expr bare = value.bare();
    if (replaced.get(bare) == temp) {
      replaced.remove(bare);
      print(bare);
      replaced.put(bare, temp);
    } else {
      print(value);
    }
  }

  void printBetween(String before, Node node, String after) {
    out.text(before);
    print(node);
    out.text(after);
  }

  private void printParts(Node node) {
    int next = node.span().start();
    Symbol symbol = node instanceof Expr.Name name ? meanings.symbolOf(name) : null;
    if (symbol != null && moved.containsKey(symbol)) {
      out.replace(next, moved.get(symbol));
      return;
    }
    Function callee = node instanceof Expr.Call call ? meanings.calleeOf(call) : null;
    if (callee != null && plan.copies.containsKey(callee)) {
      printCall((Expr.Call) node, plan.copies.get(callee), "0");
      return;
    }
    for (Node child : node.children()) {
      out.copy(next, child.span().start());
      print(child);
      next = Math.max(next, child.span().end());
    }
    out.copy(next, node.span().end());
  }

  /** Prints a call of a function's copy, which takes the state and its first chain. */
  void printCall(Expr.Call call, String copy, String firstChain) {
    out.replace(call.span().start(), copy);
    out.text("(@, " + firstChain);
    for (Expr argument : call.arguments()) {
      printBetween(", ", argument, "");
    }
    out.text(")");
  }
}
