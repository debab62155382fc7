package org.bardiag.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr extends Node {
  /** This expression without the parentheses around it. */
  default Expr bare() {
    return this;
  }

  /** The object that this assignment, increment or decrement changes; null for all else. */
  default @Nullable Expr changed() {
    if (this instanceof Assign assign) {
      return assign.target();
    }
    return this instanceof Unary unary && unary.modifies() ? unary.operand() : null;
  }

  /** An identifier. */
  record Name(Span span, String name) implements Expr {}

  /** A number, a character, or adjacent strings; {@code text} is its first token. */
  record Literal(Span span, String text) implements Expr {}

  /** {@code (inner)}. */
  record Paren(Span span, Expr inner) implements Expr {
    @Override
    public Expr bare() {
      return inner.bare();
    }

    @Override
    public List<Node> children() {
      return List.of(inner);
    }
  }

  /** A prefix operator, or {@code ++} or {@code --} on either side. */
  record Unary(Span span, String operator, Expr operand) implements Expr {
    public boolean modifies() {
      return operator.equals("++") || operator.equals("--");
    }

    @Override
    public List<Node> children() {
      return List.of(operand);
    }
  }

  /** A binary operator, the comma included. */
  record Binary(Span span, String operator, Expr left, Expr right) implements Expr {
    public boolean isLogical() {
      return operator.equals("&&") || operator.equals("||");
    }

    @Override
    public List<Node> children() {
      return List.of(left, right);
    }
  }

  /** {@code =} or a compound assignment. */
  record Assign(Span span, String operator, Expr target, Expr value) implements Expr {
    @Override
    public List<Node> children() {
      return List.of(target, value);
    }
  }

  /** {@code test ? then : otherwise}; GNU C may leave out {@code then}. */
  record Conditional(Span span, Expr test, @Nullable Expr then, Expr otherwise) implements Expr {
    @Override
    public List<Node> children() {
      return Nodes.present(test, then, otherwise);
    }
  }

  /** A call. */
  record Call(Span span, Expr callee, List<Expr> arguments) implements Expr {
    /** The called name, or the empty string if the callee is no plain name. */
    public String name() {
      return callee.bare() instanceof Name name ? name.name() : "";
    }

    @Override
    public List<Node> children() {
      return Nodes.join(List.of(callee), arguments);
    }
  }

  /** {@code base[index]}. */
  record Index(Span span, Expr base, Expr index) implements Expr {
    @Override
    public List<Node> children() {
      return List.of(base, index);
    }
  }

  /** A member of a struct, or components of a vector. */
  record Member(Span span, Expr base, String name, boolean arrow) implements Expr {
    @Override
    public List<Node> children() {
      return List.of(base);
    }
  }

  /** {@code (type) operand}. With an {@link InitList} as its operand it is a compound literal. */
  record Cast(Span span, Declaration type, Expr operand) implements Expr {
    @Override
    public List<Node> children() {
      return List.of(type, operand);
    }
  }

  /** {@code (float4)(a, b, c, d)}. */
  record VectorLiteral(Span span, Declaration type, List<Expr> parts) implements Expr {
    @Override
    public List<Node> children() {
      return Nodes.join(List.of(type), parts);
    }
  }

  /** A braced initialiser. Designators are not nodes, and at file scope neither are the values. */
  record InitList(Span span, List<Expr> values) implements Expr {
    @Override
    public List<Expr> children() {
      return values;
    }
  }

  /** {@code sizeof}, {@code alignof} or {@code vec_step} of an expression that is not run. */
  record Unevaluated(Span span, String operator, Expr operand) implements Expr {
    @Override
    public List<Node> children() {
      return List.of(operand);
    }
  }

  /** A type where an operand may stand, as in {@code sizeof(int)}. */
  record TypeOperand(Span span, Declaration type) implements Expr {
    @Override
    public List<Node> children() {
      return List.of(type);
    }
  }

  /** GNU C's {@code ({ ... })}. */
  record Statements(Span span, Stmt.Block block) implements Expr {
    /** The last statement's expression, which gives the value. */
    public @Nullable Expr result() {
      List<Stmt> all = block.statements();
      return !all.isEmpty() && all.get(all.size() - 1) instanceof Stmt.Evaluate last
          ? last.expression()
          : null;
    }

    @Override
    public List<Node> children() {
      return List.of(block);
    }
  }

  /** A block literal or {@code _Generic}: we cannot tell which parts run, or when. */
  record Deferred(Span span, String description, List<Node> children) implements Expr {}
}
