package org.bardiag.analysis;

import org.bardiag.syntax.Expr;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Folds integer constant expressions whose names and types have been resolved. */
final class Constants {
  private final Meanings meanings;

  Constants(Meanings meanings) {
    this.meanings = meanings;
  }

  /** The value, or null if it is not a constant that we know. */
  @Nullable Long valueOf(Expr expression) {
    Long value = fold(expression.bare());
    if (value == null || !(meanings.typeOf(expression) instanceof Scalar type)) {
      return value;
    }
    if (type.isFloating()) {
      return null;
    }
    if (type == Scalar.BOOL) {
      return truth(value != 0);
    }
    long unused = Long.SIZE - type.size() * Byte.SIZE;
    return type.isUnsigned() ? value << unused >>> unused : value << unused >> unused;
  }

  private @Nullable Long fold(Expr expression) {
    if (expression instanceof Expr.Literal literal) {
      return Literals.valueOf(literal.text());
    } else if (expression instanceof Expr.Name name) {
      return name(name);
    } else if (expression instanceof Expr.Cast cast) {
      return meanings.typeOf(cast) instanceof Scalar ? valueOf(cast.operand()) : null;
    } else if (expression instanceof Expr.Unevaluated query) {
      return query(query.operator(), meanings.typeOf(query.operand()));
    } else if (expression instanceof Expr.Unary unary) {
      Long operand = valueOf(unary.operand());
      return operand == null ? null : unary(unary.operator(), operand);
    } else if (expression instanceof Expr.Binary binary) {
      Long left = valueOf(binary.left());
      Long right = left == null ? null : valueOf(binary.right());
      return left == null || right == null ? null : binary(binary, left, right);
    } else if (expression instanceof Expr.Conditional choice && choice.then() != null) {
      Long test = valueOf(choice.test());
      return test == null ? null : valueOf(test != 0 ? choice.then() : choice.otherwise());
    }
    return null;
  }

  private @Nullable Long name(Expr.Name name) {
    Symbol symbol = meanings.symbolOf(name);
    if (symbol != null) {
      return symbol.constant;
    }
    return switch (name.name()) {
      case "true" -> 1L;
      case "false" -> 0L;
      default -> null;
    };
  }

  private static @Nullable Long query(String operator, Type type) {
    if (type.size() < 0) {
      return null;
    }
    return switch (operator) {
      case "sizeof" -> type.size();
      case "vec_step" -> type instanceof Type.Vector v ? v.size() / v.element().size() : 1L;
      default -> (long) type.alignment();
    };
  }

  private static @Nullable Long unary(String operator, long operand) {
    return switch (operator) {
      case "+" -> operand;
      case "-" -> -operand;
      case "~" -> ~operand;
      case "!" -> truth(operand == 0);
      default -> null;
    };
  }

  private @Nullable Long binary(Expr.Binary binary, long left, long right) {
    // With a negative operand, the result of these depends on conversions that we do not model.
    boolean signMatters =
        (left < 0 || right < 0) && (isUnsigned(binary.left()) || isUnsigned(binary.right()));
    Long simple =
        switch (binary.operator()) {
          case "+" -> left + right;
          case "-" -> left - right;
          case "*" -> left * right;
          case "&" -> left & right;
          case "|" -> left | right;
          case "^" -> left ^ right;
          case "&&" -> truth(left != 0 && right != 0);
          case "||" -> truth(left != 0 || right != 0);
          default -> null;
        };
    if (simple != null || signMatters) {
      return simple;
    }
    long shift = right & (meanings.typeOf(binary).size() == Long.BYTES ? 63 : 31);
    return switch (binary.operator()) {
      case "/" -> right == 0 ? null : left / right;
      case "%" -> right == 0 ? null : left % right;
      case "<<" -> left << shift;
      case ">>" -> left >> shift;
      case "<" -> truth(left < right);
      case ">" -> truth(left > right);
      case "<=" -> truth(left <= right);
      case ">=" -> truth(left >= right);
      case "==" -> truth(left == right);
      case "!=" -> truth(left != right);
      default -> null;
    };
  }

  private boolean isUnsigned(Expr expression) {
    return meanings.typeOf(expression) instanceof Scalar type && type.isUnsigned();
  }

  private static long truth(boolean condition) {
    return condition ? 1 : 0;
  }
}
