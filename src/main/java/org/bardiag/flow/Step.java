package org.bardiag.flow;

import java.util.List;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.SyncBuiltin;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Span;
import org.jspecify.annotations.Nullable;

/** A piece of a function in lockstep form, which all items go through. Compared by identity. */
public sealed interface Step {
  /** The steps directly inside this one. */
  default List<Step> inner() {
    return List.of();
  }

  /** Actions under one guard. Only the first can be entered, and only the last can jump. */
  record Run(List<Action> actions) implements Step {}

  /** Declares one name outside any guard. */
  record Declare(Declaration declaration, Declarator declarator, Start start) implements Step {}

  /** What a hoisted variable starts with. */
  enum Start {
    /** Its own initialiser, if it has one, which is harmless for an item that is off. */
    AS_WRITTEN,
    ZERO,
    UNDEFINED
  }

  /** Declares a temporary. */
  record DeclareTemp(Temp temp) implements Step {}

  /** Tokens that do nothing when run, such as a pragma. */
  record Verbatim(Span span) implements Step {}

  /** Switches the items that wait for {@code target} back on. */
  record Resume(Target target) implements Step {}

  /**
   * A pair of braces.
   *
   * @param closed true only if no jump leads in or out
   */
  record Scope(List<Step> inner, boolean closed) implements Step {}

  /**
   * Runs its steps once, and again while any item is on or, in a loop that a backward {@code goto}
   * makes, waits for {@code back}.
   *
   * @param hints the pragmas and attributes that belong to the loop
   * @param hasSite if false, each item may go round on its own
   * @param entered whether a jump from outside leads into its body
   */
  record Loop(Span hints, List<Step> inner, @Nullable Target back, boolean hasSite, boolean entered)
      implements Step {}

  /** A barrier site. Its arguments are temporaries, or harmless. */
  record Sync(Expr.Call call, SyncBuiltin builtin, Temp result) implements Step {
    /** The arguments that must be the same for all items. */
    public List<Expr> sharedArguments() {
      List<Expr> all = call.arguments();
      return all.subList(Math.min(builtin.firstShared(), all.size()), all.size());
    }
  }

  /** A call of a function that holds sites. Its arguments are temporaries, or harmless. */
  record Invoke(Expr.Call call, Function callee, Temp result) implements Step {}
}
