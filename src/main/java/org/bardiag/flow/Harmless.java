package org.bardiag.flow;

import java.util.HashSet;
import java.util.Set;
import org.bardiag.analysis.Builtins;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;

/**
 * Tells which expressions need no guard: they cannot fault, change nothing, and have the same value
 * wherever they stand. Leaving those unguarded keeps constants constant, and lets a compiler see
 * through index arithmetic.
 */
final class Harmless {
  private final Meanings meanings;
  private final Set<Symbol> fixed = new HashSet<>();
  private final Set<Symbol> constants = new HashSet<>();

  Harmless(Meanings meanings) {
    this.meanings = meanings;
  }

  /** Notes a variable that gets a harmless value outside any guard. */
  void startsHarmless(Symbol variable) {
    if (variable.qualified().isConst() || (!variable.reassigned() && !variable.escapes())) {
      fixed.add(variable);
    }
  }

  /** Notes a variable's harmless initialiser. */
  void startsWith(Symbol variable, Expr initializer) {
    startsHarmless(variable);
    if (variable.qualified().isConst() && isConstant(initializer)) {
      constants.add(variable);
    }
  }

  boolean isFixed(Symbol variable) {
    return fixed.contains(variable);
  }

  boolean test(Expr parenthesized) {
    Expr expression = parenthesized.bare();
    if (expression instanceof Expr.Name name) {
      Symbol symbol = meanings.symbolOf(name);
      return symbol == null
          || symbol.kind() == Symbol.Kind.ENUMERATOR
          || symbol.qualified().space() == AddressSpace.CONSTANT
          || symbol.type() instanceof Type.Array
          || fixed.contains(symbol);
    } else if (expression instanceof Expr.Unary unary) {
      return switch (unary.operator()) {
        case "&" -> unary.operand().bare() instanceof Expr.Name;
        case "*", "++", "--" -> false;
        default -> test(unary.operand());
      };
    } else if (expression instanceof Expr.Conditional
        || (expression instanceof Expr.Binary binary && binary.isLogical())) {
      // These branch, and some runtimes get a branch right only under a guard.
      return isConstant(expression) && operands(expression);
    } else if (expression instanceof Expr.Binary binary) {
      return !mayTrap(binary) && operands(binary);
    } else if (expression instanceof Expr.Call call) {
      return meanings.isBuiltin(call) && Builtins.isHarmless(call.name()) && operands(call);
    } else if (expression instanceof Expr.Member member) {
      return !member.arrow() && operands(member);
    } else if (expression instanceof Expr.Index index) {
      // Only a row of an array, which is an address.
      return meanings.typeOf(index) instanceof Type.Array
          && meanings.wholeOf(index) != null
          && operands(index);
    }
    return expression instanceof Expr.Unevaluated
        || (!(expression instanceof Expr.Assign
                || expression instanceof Expr.Statements
                || expression instanceof Expr.Deferred)
            && operands(expression));
  }

  private boolean mayTrap(Expr.Binary binary) {
    if (!binary.operator().equals("/") && !binary.operator().equals("%")) {
      return false;
    }
    Long divisor = meanings.constantValueOf(binary.right());
    boolean floating = meanings.typeOf(binary) instanceof Scalar scalar && scalar.isFloating();
    return !floating && (divisor == null || divisor <= 0) && !isConstant(binary);
  }

  /** Whether the compiler works the value out, though we may not know it. */
  private boolean isConstant(Node node) {
    if (node instanceof Expr.Name name) {
      Symbol symbol = meanings.symbolOf(name);
      return symbol == null
          || symbol.kind() == Symbol.Kind.ENUMERATOR
          || constants.contains(symbol);
    }
    return node instanceof Expr.Unevaluated
        || (!(node instanceof Expr.Call) && node.children().stream().allMatch(this::isConstant));
  }

  private boolean operands(Expr expression) {
    for (Node child : expression.children()) {
      if (child instanceof Expr operand && !test(operand)) {
        return false;
      }
    }
    return true;
  }
}
