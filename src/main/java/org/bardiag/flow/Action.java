package org.bardiag.flow;

import java.util.List;
import java.util.Map;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Something that only the items that are on do. Compared by identity. */
public sealed interface Action {
  /** The user's code that it runs. */
  @Nullable Node code();

  /** Whether it may switch an item off. */
  default boolean mayJump() {
    return this instanceof Plain plain
        ? !plain.exits().isEmpty()
        : this instanceof Branch || this instanceof Dispatch;
  }

  /**
   * A statement as the user wrote it.
   *
   * @param directives the pragmas just before it
   * @param exits the jumps that leave it, in source order
   * @param entries the labels in it that are reached from outside
   */
  record Plain(Span directives, Stmt code, List<Jump> exits, List<Entry> entries)
      implements Action {}

  /** A label inside a plain statement, and one target that stands for it. */
  record Entry(Stmt label, Target target) {}

  /** Evaluates an expression, which {@code temp} replaces from then on. */
  record Store(Temp temp, Expr code) implements Action {}

  /** Runs the initialiser of a variable whose declaration was hoisted without it. */
  record Initialize(Declaration declaration, Declarator declarator, Expr code) implements Action {}

  /** Jumps if its test is {@code when}, or always if it has none. */
  record Branch(@Nullable Expr code, boolean when, Jump jump) implements Action {}

  /** Jumps to a {@code switch}'s case, or past its end if it has no {@code default}. */
  record Dispatch(Expr code, List<Map.Entry<Stmt.Case, Jump>> cases, @Nullable Jump unmatched)
      implements Action {}
}
