package org.bardiag.analysis;

import org.bardiag.syntax.Expr;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/** Works out an operator's type from those of its operands. */
final class ExpressionTypes {
  private static final Type UNKNOWN = Type.Opaque.UNKNOWN;

  private final Meanings meanings;

  ExpressionTypes(Meanings meanings) {
    this.meanings = meanings;
  }

  Qualified of(Expr expression) {
    if (expression instanceof Expr.Paren paren) {
      return meanings.qualifiedTypeOf(paren.inner());
    } else if (expression instanceof Expr.Index index) {
      return index(index);
    } else if (expression instanceof Expr.Member member) {
      return member(member);
    } else if (expression instanceof Expr.Unary unary && unary.operator().equals("*")) {
      return target(value(unary.operand()));
    }
    return Qualified.of(valueOf(expression));
  }

  private Type valueOf(Expr expression) {
    if (expression instanceof Expr.Literal literal) {
      return Literals.typeOf(literal.text());
    } else if (expression instanceof Expr.Unary unary) {
      return unary(unary);
    } else if (expression instanceof Expr.Binary binary) {
      return binary(binary.operator(), value(binary.left()), value(binary.right()));
    } else if (expression instanceof Expr.Assign assign) {
      return value(assign.target());
    } else if (expression instanceof Expr.Conditional choice) {
      return conditional(choice);
    } else if (expression instanceof Expr.Unevaluated query) {
      return query.operator().equals("vec_step") ? Scalar.INT : Scalar.ULONG;
    } else if (expression instanceof Expr.Statements statements) {
      Expr result = statements.result();
      return result == null ? Type.Opaque.VOID : value(result);
    }
    return UNKNOWN;
  }

  private Type value(Expr expression) {
    return meanings.qualifiedTypeOf(expression).value();
  }

  private static Qualified target(Type type) {
    return type instanceof Type.Pointer pointer
        ? Qualified.in(pointer.target(), pointer.space(), pointer.toConst())
        : Qualified.of(UNKNOWN);
  }

  private Qualified index(Expr.Index index) {
    Qualified base = meanings.qualifiedTypeOf(index.base());
    if (base.type() instanceof Type.Vector vector) {
      return base.with(vector.element());
    }
    return target(base.value() instanceof Type.Pointer ? base.value() : value(index.index()));
  }

  private Qualified member(Expr.Member member) {
    Qualified whole =
        member.arrow() ? target(value(member.base())) : meanings.qualifiedTypeOf(member.base());
    if (whole.type() instanceof Type.Vector vector) {
      int width = Swizzle.width(member.name(), vector);
      return whole.with(width == 1 ? vector.element() : new Type.Vector(vector.element(), width));
    }
    Struct.Field field = whole.type() instanceof Struct struct ? struct.field(member.name()) : null;
    return whole.with(field == null ? UNKNOWN : field.type());
  }

  private Type unary(Expr.Unary unary) {
    Qualified operand = meanings.qualifiedTypeOf(unary.operand());
    return switch (unary.operator()) {
      case "&" -> new Type.Pointer(operand.type(), operand.space(), operand.isConst());
      case "!" -> truth(operand.value(), operand.value());
      case "++", "--" -> operand.value();
      default -> arithmetic(operand.value(), operand.value());
    };
  }

  private static Type binary(String operator, Type left, Type right) {
    return switch (operator) {
      case "," -> right;
      case "<", ">", "<=", ">=", "==", "!=", "&&", "||" -> truth(left, right);
      case "<<", ">>" -> arithmetic(left, left);
      default -> {
        if (left instanceof Type.Pointer) {
          yield right instanceof Type.Pointer
              ? Scalar.LONG
              : right instanceof Scalar ? left : UNKNOWN;
        }
        yield right instanceof Type.Pointer ? right : arithmetic(left, right);
      }
    };
  }

  private Type conditional(Expr.Conditional choice) {
    Type then = value(choice.then() == null ? choice.test() : choice.then());
    Type otherwise = value(choice.otherwise());
    Type test = value(choice.test());
    if (then instanceof Scalar && otherwise instanceof Scalar && !(test instanceof Scalar)) {
      // A vector test widens them.
      return test instanceof Type.Pointer ? arithmetic(then, otherwise) : UNKNOWN;
    }
    if (then instanceof Type.Pointer || then instanceof Struct || then instanceof Type.Opaque) {
      return then;
    }
    return otherwise instanceof Type.Pointer ? otherwise : arithmetic(then, otherwise);
  }

  private static Type truth(Type left, Type right) {
    if ((left instanceof Type.Vector ? left : right) instanceof Type.Vector vector) {
      Scalar signed =
          switch ((int) vector.element().size()) {
            case 1 -> Scalar.CHAR;
            case 2 -> Scalar.SHORT;
            case 4 -> Scalar.INT;
            default -> Scalar.LONG;
          };
      return new Type.Vector(signed, vector.width());
    }
    return left instanceof Type.Opaque || right instanceof Type.Opaque ? UNKNOWN : Scalar.INT;
  }

  /** The usual arithmetic conversions. */
  private static Type arithmetic(Type left, Type right) {
    if (left instanceof Type.Vector || right instanceof Type.Vector) {
      return left instanceof Type.Vector ? left : right;
    }
    if (left instanceof Scalar first && right instanceof Scalar second) {
      Scalar wider = first.compareTo(second) > 0 ? first : second;
      return wider.compareTo(Scalar.INT) > 0 ? wider : Scalar.INT;
    }
    return UNKNOWN;
  }
}
