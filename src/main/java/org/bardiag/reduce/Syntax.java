package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.Strings;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.preprocess.Token;
import org.bardiag.reduce.Code.At;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Questions about syntax trees that several passes ask. */
final class Syntax {
  private Syntax() {}

  static boolean isLabel(@Nullable Node node) {
    return node instanceof Stmt.Label || node instanceof Stmt.Case;
  }

  static boolean isBraced(@Nullable Node node, Code code) {
    return node instanceof Stmt.Block && code.text(node.span().start()).equals("{");
  }

  static boolean isEmpty(Stmt statement) {
    return statement instanceof Stmt.Block block
        ? block.statements().isEmpty()
        : statement instanceof Stmt.Empty && length(statement.span()) == 1;
  }

  static int length(Span span) {
    return span.end() - span.start();
  }

  static Span inside(Span bracketed) {
    return new Span(bracketed.start() + 1, bracketed.end() - 1);
  }

  static boolean holds(Node tree, Predicate<Node> test) {
    return test.test(tree) || tree.children().stream().anyMatch(child -> holds(child, test));
  }

  /** The nearest node around this one that passes the test. */
  static @Nullable Node around(At<?> at, Predicate<Node> test) {
    for (At<?> outer = at.outer(); outer != null; outer = outer.outer()) {
      if (test.test(outer.node())) {
        return outer.node();
      }
    }
    return null;
  }

  /** The loop or switch that a {@code break}, {@code continue} or {@code case} belongs to. */
  static @Nullable Node ownerOf(At<?> jump) {
    boolean loops = !(jump.node() instanceof Stmt.Case);
    boolean switches = !(jump.node() instanceof Stmt.Continue);
    return around(
        jump,
        node -> (loops && node instanceof Stmt.Loop) || (switches && node instanceof Stmt.Switch));
  }

  static boolean needsOwner(Node node) {
    return node instanceof Stmt.Break || node instanceof Stmt.Continue || node instanceof Stmt.Case;
  }

  /** The test of an {@code if}, a {@code switch} or a loop. */
  static @Nullable Expr testOf(@Nullable Node node) {
    if (node instanceof Stmt.If choice) {
      return choice.test();
    }
    if (node instanceof Stmt.Switch choice) {
      return choice.test();
    }
    return node instanceof Stmt.Loop loop ? loop.test() : null;
  }

  /** What an assignment, {@code ++} or {@code --} changes. */
  static @Nullable Expr targetOf(Node node) {
    if (node instanceof Expr.Assign assign) {
      return assign.target();
    }
    return node instanceof Expr.Unary unary && unary.modifies() ? unary.operand() : null;
  }

  static @Nullable Symbol variableChangedBy(Node node, Meanings meanings) {
    Expr target = targetOf(node);
    return target == null ? null : meanings.variableOf(target);
  }

  /** Whether evaluating it changes nothing. */
  static boolean isPure(Node tree, Meanings meanings) {
    return !holds(
        tree,
        node ->
            targetOf(node) != null
                || node instanceof Expr.Statements
                || (node instanceof Expr.Call call && !isPureCall(call, meanings)));
  }

  private static boolean isPureCall(Expr.Call call, Meanings meanings) {
    return meanings.isBuiltin(call)
        && meanings.syncOf(call) == null
        && !Strings.CS.containsAny(call.name(), "printf", "write_", "fence", "atom")
        && call.arguments().stream()
            .map(meanings::typeOf)
            .noneMatch(type -> type instanceof Type.Pointer || type instanceof Type.Array);
  }

  /** Whether it needs no parentheses wherever it stands. */
  static boolean isPrimary(Expr expression) {
    return expression instanceof Expr.Name
        || expression instanceof Expr.Literal
        || expression instanceof Expr.Paren
        || expression instanceof Expr.Call
        || expression instanceof Expr.Index
        || expression instanceof Expr.Member;
  }

  /** Leaves an empty statement, which is right wherever the statement stood. */
  static Edit blank(Stmt statement, Code code) {
    String last = code.text(statement.span().end() - 1);
    return Edit.replace(statement.span(), last.equals(";") || last.equals("}") ? ";" : "");
  }

  static List<Token> between(String before, List<Token> tokens, String after) {
    List<Token> all = new ArrayList<>(Code.lex(before));
    all.addAll(tokens);
    all.addAll(Code.lex(after));
    return all;
  }
}
