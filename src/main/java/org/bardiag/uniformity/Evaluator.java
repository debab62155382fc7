package org.bardiag.uniformity;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.analysis.Builtins;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Uses;
import org.bardiag.flow.Temp;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Follows one action's expressions for one cohort. */
final class Evaluator {
  final Variables variables;
  final PlainFlow statements;

  private final Frame frame;
  private final Cohort cohort;
  private final Meanings meanings;
  private final Accesses accesses;

  Evaluator(Frame frame, Cohort cohort) {
    this.frame = frame;
    this.cohort = cohort;
    meanings = frame.meanings;
    variables = new Variables(frame, cohort);
    statements = new PlainFlow(frame, this);
    accesses = new Accesses(frame, this);
  }

  Value evaluate(@Nullable Expr parenthesized) {
    if (parenthesized == null) {
      return Value.UNIFORM;
    }
    Temp temp = frame.replaced.get(parenthesized.bare());
    return temp == null ? compute(parenthesized.bare()) : variables.read(temp.slot());
  }

  /** Evaluates an expression itself, even if a temporary replaces it later. */
  Value compute(Expr expression) {
    if (Uses.isObject(expression)) {
      return accesses.read(expression);
    } else if (expression instanceof Expr.Assign assign) {
      Value value = evaluate(assign.value());
      return accesses.write(assign.target(), value, assign.operator().equals("="));
    } else if (expression instanceof Expr.Unary unary && unary.modifies()) {
      return accesses.write(unary.operand(), Value.UNIFORM, false);
    } else if (expression instanceof Expr.Unary unary && unary.operator().equals("&")) {
      return accesses.address(unary.operand());
    } else if (expression instanceof Expr.Binary binary && binary.operator().equals(",")) {
      evaluate(binary.left());
      return evaluate(binary.right());
    } else if (expression instanceof Expr.Binary binary && binary.isLogical()) {
      return choose(binary, binary.left(), binary.right(), null);
    } else if (expression instanceof Expr.Conditional choice) {
      return choose(choice, choice.test(), choice.then(), choice.otherwise());
    } else if (expression instanceof Expr.Call call) {
      return call(call);
    } else if (expression instanceof Expr.Statements block) {
      return statements.follow(block);
    }
    return expression instanceof Expr.Deferred ? Value.VARYING : combine(expression);
  }

  private Value combine(Expr expression) {
    if (expression instanceof Expr.Unevaluated) {
      return Value.UNIFORM;
    }
    Value value = Value.UNIFORM;
    for (Node child : expression.children()) {
      if (child instanceof Expr operand) {
        value = value.join(evaluate(operand));
      }
    }
    // A compound literal is private memory, which may be written through a pointer to it.
    boolean object =
        expression instanceof Expr.Cast cast && cast.operand() instanceof Expr.InitList;
    return object ? value.at(Value.Level.VARYING) : value;
  }

  private Value choose(Expr operator, Expr test, @Nullable Expr first, @Nullable Expr second) {
    Value decision = evaluate(test);
    frame.analysis.noteTest(operator, decision);
    Value outer = variables.guardBy(decision);
    Value chosen = evaluate(first).join(evaluate(second));
    variables.guard = outer;
    variables.variesByPath |=
        decision.level == Value.Level.VARYING && chosen.level != Value.Level.VARYING;
    return decision.join(chosen);
  }

  List<Value> arguments(Expr.Call call) {
    List<Value> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      arguments.add(evaluate(argument));
    }
    return arguments;
  }

  private Value call(Expr.Call call) {
    List<Value> arguments = arguments(call);
    Function callee = meanings.calleeOf(call);
    if (callee != null && callee.readableBody() != null) {
      // What the callee stores through a private pointer depends on our guard too.
      if (arguments.stream().anyMatch(argument -> argument.loads.get(Loads.ESCAPED))) {
        variables.escape(Value.UNIFORM);
      }
      Frame called = frame.analysis.frameOf(callee, arguments, false);
      variables.variesByPath |= called.variesByPath;
      return called.returnTo(frame, cohort, arguments);
    }
    Value all = Value.UNIFORM;
    for (Value argument : arguments) {
      all = all.join(argument);
    }
    if (meanings.isBuiltin(call)
        && Builtins.loadedElements(call.name()) > 0
        && arguments.size() == 2) {
      return accesses.readVector(call, all);
    }
    if (!meanings.isBuiltin(call) || (mayPassLocalPointer(call) && !isAtomicRead(call))) {
      variables.noteLocalWrite(null);
    }
    if (!meanings.isBuiltin(call)) {
      return all.at(Value.Level.VARYING);
    }
    if (isAtomicRead(call)) {
      return accesses.readThrough(call, call.arguments().get(0), arguments.get(0));
    }
    return Builtins.isUniform(call.name()) ? all : all.at(Value.Level.VARYING);
  }

  private boolean mayPassLocalPointer(Expr.Call call) {
    for (Expr argument : call.arguments()) {
      Type type = meanings.qualifiedTypeOf(argument).value();
      if (type instanceof Type.Pointer pointer
          ? pointer.space().mayBeLocal()
          : type.equals(Type.Opaque.UNKNOWN)) {
        return true;
      }
    }
    return false;
  }

  /** Before OpenCL C 2.0, an atomic load is written as an operation that changes nothing. */
  private boolean isAtomicRead(Expr.Call call) {
    List<Expr> arguments = call.arguments();
    return switch (call.name()) {
      case "atomic_load", "atomic_load_explicit" -> !arguments.isEmpty();
      case "atomic_add", "atom_add", "atomic_or", "atom_or", "atomic_sub", "atomic_xor" ->
          arguments.size() == 2
              && Long.valueOf(0).equals(meanings.constantValueOf(arguments.get(1)));
      default -> false;
    };
  }
}
