package org.bardiag.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Labels are statements too, and always stand directly in a {@link Block}. */
public interface Stmt extends Node {
  /** Statements in braces or, without braces, labels and the one statement that follows them. */
  record Block(Span span, List<Stmt> statements) implements Stmt {
    @Override
    public List<Stmt> children() {
      return statements;
    }
  }

  /** An expression statement, or the first clause of a {@code for}. */
  record Evaluate(Span span, Expr expression) implements Stmt {
    @Override
    public List<Node> children() {
      return List.of(expression);
    }
  }

  /** {@code if}. */
  record If(Span span, Expr test, Stmt then, @Nullable Stmt otherwise) implements Stmt {
    @Override
    public List<Node> children() {
      return Nodes.present(test, then, otherwise);
    }
  }

  /** {@code switch}. */
  record Switch(Span span, Expr test, Stmt body) implements Stmt {
    @Override
    public List<Node> children() {
      return List.of(test, body);
    }
  }

  /**
   * {@code for}, {@code while} or {@code do}.
   *
   * @param keyword the token of the keyword; attributes lie between the span's start and it
   */
  record Loop(
      Span span,
      int keyword,
      boolean testsFirst,
      @Nullable Stmt start,
      @Nullable Expr test,
      @Nullable Expr step,
      Stmt body)
      implements Stmt {
    @Override
    public List<Node> children() {
      return testsFirst ? Nodes.present(start, test, step, body) : Nodes.present(body, test);
    }
  }

  /** A label for {@code goto}. */
  record Label(Span span, String name) implements Stmt {}

  /** {@code case ...:} or {@code default:}. */
  record Case(Span span, boolean isDefault) implements Stmt {}

  /** {@code goto}. */
  record Goto(Span span, String label) implements Stmt {}

  /** {@code break}. */
  record Break(Span span) implements Stmt {}

  /** {@code continue}. */
  record Continue(Span span) implements Stmt {}

  /** {@code return}. */
  record Return(Span span, @Nullable Expr value) implements Stmt {
    @Override
    public List<Node> children() {
      return Nodes.present(value);
    }
  }

  /** Inline assembly; {@code code} is its strings, joined. */
  record Asm(Span span, String code, List<Expr> operands) implements Stmt {
    @Override
    public List<Expr> children() {
      return operands;
    }
  }

  /** A statement that does nothing when run, such as {@code ;} or a static assertion. */
  record Empty(Span span) implements Stmt {}
}
