package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Stmt;

/**
 * A function's resolved body.
 *
 * @param calls the calls that may run, in the order of their closing parentheses
 * @param doubts calls that we cannot instrument, which matters only if they reach a barrier
 * @param slots how many slots its private variables take
 */
public record Body(
    Stmt.Block block,
    List<Symbol> parameters,
    Meanings meanings,
    List<Expr.Call> calls,
    List<Doubt> doubts,
    int slots) {

  /** Thrown once one of the {@code functions} turns out to hold a site. */
  public record Doubt(List<Function> functions, InconclusiveException failure) {}

  /** The calls that are barrier sites or lead to one. */
  public List<Expr.Call> siteCalls() {
    for (Doubt doubt : doubts) {
      for (Function function : doubt.functions()) {
        if (function.hasSites()) {
          throw doubt.failure();
        }
      }
    }
    List<Expr.Call> found = new ArrayList<>();
    for (Expr.Call call : calls) {
      Function callee = meanings.calleeOf(call);
      if (callee == null ? meanings.syncOf(call) != null : callee.hasSites()) {
        found.add(call);
      }
    }
    return found;
  }
}
