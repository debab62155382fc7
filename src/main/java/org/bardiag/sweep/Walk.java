package org.bardiag.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.InconclusiveException;
import org.bardiag.spec.BoundLaunch;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.Stmt;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/**
 * Goes once through a kernel and the functions that it calls, taking every branch. An assignment
 * widens its variable, and a loop's counter runs up to its bound.
 */
final class Walk {
  private static final int MAX_CALLS = 20_000;
  private static final int MAX_CALL_DEPTH = 32;
  private static final List<String> ORDERINGS = List.of("<", "<=", ">", ">=");

  private final TranslationUnit unit;
  private final Map<String, List<External.Function>> functions = new HashMap<>();
  private final Map<Integer, Optional<Stmt.Block>> bodies = new HashMap<>();
  private final Map<String, Estimate> fileScope = new HashMap<>();
  private Footprint footprint = new Footprint();
  private Builtins builtins = new Builtins(new Grid(List.of(), List.of(), List.of()), footprint);
  private Map<String, Estimate> variables = fileScope;
  private @Nullable Estimate returned;
  private int calls;
  private int depth;

  Walk(TranslationUnit unit) {
    this.unit = unit;
    for (External external : unit.externals()) {
      if (external instanceof External.Function function) {
        functions.computeIfAbsent(function.name(), name -> new ArrayList<>()).add(function);
      } else if (external instanceof External.Declared declared) {
        declare(declared.declaration());
      }
    }
  }

  Footprint through(Signature signature, BoundLaunch launch) {
    footprint = new Footprint();
    builtins = new Builtins(launch.grid(), footprint);
    calls = 0;
    call(signature.kernel(), Estimate.ofArguments(signature, launch));
    return footprint;
  }

  private Estimate call(String name, List<Estimate> arguments) {
    List<External.Function> overloads = functions.get(name);
    if (overloads == null) {
      return builtins.call(name, arguments);
    }
    if (++calls > MAX_CALLS || depth >= MAX_CALL_DEPTH) {
      footprint.leaveIncomplete();
      return Estimate.UNKNOWN;
    }
    Map<String, Estimate> callers = variables;
    Estimate callersResult = returned;
    returned = null;
    depth++;
    for (External.Function function : overloads) {
      variables = new HashMap<>();
      List<Declaration> parameters = function.parameters().parameters();
      for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
        variables.put(parameters.get(i).first().text(), arguments.get(i));
      }
      bodies
          .computeIfAbsent(function.span().start(), start -> parse(function))
          .ifPresentOrElse(this::visit, footprint::leaveIncomplete);
    }
    Estimate result = returned;
    depth--;
    variables = callers;
    returned = callersResult;
    return result == null ? Estimate.UNKNOWN : result;
  }

  private Optional<Stmt.Block> parse(External.Function function) {
    try {
      return Optional.of(unit.body(function));
    } catch (InconclusiveException unreadable) {
      return Optional.empty();
    }
  }

  private void visit(@Nullable Node node) {
    if (node instanceof Expr expression) {
      estimate(expression);
    } else if (node instanceof Declaration declaration) {
      declare(declaration);
    } else if (node instanceof Stmt.Loop loop) {
      loop(loop);
    } else if (node instanceof Stmt.If choice && isReturn(choice.then())) {
      node.children().forEach(this::visit);
      assumeFalse(choice.test());
    } else if (node instanceof Stmt.Return jump && jump.value() != null) {
      Estimate value = estimate(jump.value());
      returned = returned == null ? value : returned.hull(value);
    } else if (node != null) {
      node.children().forEach(this::visit);
    }
  }

  private static boolean isReturn(Stmt statement) {
    return statement instanceof Stmt.Return
        || (statement instanceof Stmt.Block block
            && block.statements().size() == 1
            && isReturn(block.statements().get(0)));
  }

  /** Past {@code if (id >= size) return;}, the id is below the size. */
  private void assumeFalse(Expr guard) {
    if (guard.bare() instanceof Expr.Binary test) {
      if (test.operator().equals("||")) {
        assumeFalse(test.left());
        assumeFalse(test.right());
      } else if (test.operator().equals(">=") && test.left().bare() instanceof Expr.Name name) {
        Estimate id = estimate(name);
        Estimate size = estimate(test.right());
        if (!size.parameters().isEmpty()) {
          variables.put(name.name(), id.between(id.low(), Math.min(id.high(), size.high() - 1)));
        }
      }
    }
  }

  private void declare(Declaration declaration) {
    if (declaration.specifiers().base() instanceof Specifiers.Tagged tagged) {
      Estimate next = Estimate.of(0, 0);
      for (Specifiers.Enumerator enumerator : tagged.enumerators()) {
        next = enumerator.value() == null ? next : estimate(enumerator.value());
        variables.put(enumerator.name(), next);
        next = next.apply("+", Estimate.of(1, 1));
      }
    }
    for (Declarator declarator : declaration.declarators()) {
      List<Double> extents = new ArrayList<>();
      for (Declarator.Derivation derivation : declarator.derivations()) {
        if (derivation instanceof Declarator.ArrayOf array) {
          extents.add(0, array.length() == null ? 0 : estimate(array.length()).high());
        }
      }
      Expr initializer = declarator.initializer();
      Estimate value = initializer == null ? Estimate.UNKNOWN : estimate(initializer);
      variables.put(declarator.text(), extents.isEmpty() ? value : Estimate.array(extents));
    }
  }

  private void loop(Stmt.Loop loop) {
    visit(loop.start());
    visit(loop.test());
    if (loop.test() != null
        && loop.test().bare() instanceof Expr.Binary test
        && test.operator().startsWith("<")
        && test.left().bare() instanceof Expr.Name counter) {
      Estimate first = estimate(counter);
      double last = estimate(test.right()).high() - (test.operator().equals("<") ? 1 : 0);
      variables.put(counter.name(), first.between(first.low(), Math.max(first.high(), last)));
    }
    visit(loop.body());
    visit(loop.step());
  }

  private Estimate estimate(Expr written) {
    Expr expression = written.bare();
    if (expression instanceof Expr.Name name) {
      return variables.getOrDefault(
          name.name(), fileScope.getOrDefault(name.name(), Estimate.UNKNOWN));
    } else if (expression instanceof Expr.Literal literal) {
      return number(literal.text());
    } else if (expression instanceof Expr.Binary binary) {
      return operate(binary.operator(), estimate(binary.left()), estimate(binary.right()));
    } else if (expression instanceof Expr.Unary unary) {
      return unary(unary);
    } else if (expression instanceof Expr.Assign assign) {
      return assign(assign);
    } else if (expression instanceof Expr.Index index) {
      return load(address(index));
    } else if (expression instanceof Expr.Member member) {
      return member.arrow() ? load(estimate(member.base())) : estimate(member.base());
    } else if (expression instanceof Expr.Call call) {
      return call(call.name(), call.arguments().stream().map(this::estimate).toList());
    } else if (expression instanceof Expr.Cast cast) {
      Estimate value = estimate(cast.operand());
      // The elements have changed, so the array's length in them is not known.
      return value.isPointer() ? Estimate.array(List.of(0.0)).apply("+", value) : value;
    } else if (expression instanceof Expr.Conditional choice && choice.then() != null) {
      visit(choice.test());
      return estimate(choice.then()).hull(estimate(choice.otherwise()));
    } else if (expression instanceof Expr.Unevaluated || expression instanceof Expr.TypeOperand) {
      return Estimate.of(1, 1);
    }
    Estimate hull = null;
    for (Node child : expression.children()) {
      if (child instanceof Expr part) {
        hull = hull == null ? estimate(part) : hull.hull(estimate(part));
      } else {
        visit(child);
      }
    }
    return hull == null ? Estimate.UNKNOWN : hull;
  }

  private static Estimate number(String literal) {
    try {
      double value = Long.decode(StringUtils.stripEnd(literal, "uUlL")).doubleValue();
      return Estimate.of(value, value);
    } catch (NumberFormatException notAnInteger) {
      return Estimate.of(1, 1);
    }
  }

  private Estimate operate(String operator, Estimate left, Estimate right) {
    if (ORDERINGS.contains(operator)) {
      footprint.compare(left, right);
    } else if (operator.equals("/") || operator.equals("%")) {
      footprint.needsNonZero(right);
    }
    return left.apply(operator, right);
  }

  private Estimate unary(Expr.Unary unary) {
    if (unary.operator().equals("&") && unary.operand().bare() instanceof Expr.Index index) {
      return address(index);
    }
    Estimate operand = estimate(unary.operand());
    return switch (unary.operator()) {
      case "*" -> load(operand);
      case "-" -> operand.between(-operand.high(), -operand.low());
      case "~" -> operand.between(-operand.high() - 1, -operand.low() - 1);
      case "!" -> Estimate.of(0, 1);
      default -> operand;
    };
  }

  private Estimate assign(Expr.Assign assign) {
    Estimate old = estimate(assign.target());
    Estimate value = estimate(assign.value());
    String operator = StringUtils.chop(assign.operator());
    if (operator.equals("+") || operator.equals("-")) {
      footprint.needsNonZero(value);
    }
    Estimate result = operator.isEmpty() ? value : operate(operator, old, value);
    Expr target = assign.target().bare();
    while (target instanceof Expr.Member member && !member.arrow()) {
      target = member.base().bare();
    }
    if (target instanceof Expr.Name name) {
      variables.put(name.name(), result.hull(old));
    }
    return result;
  }

  private Estimate address(Expr.Index index) {
    Estimate base = estimate(index.base());
    return (base.isPointer() ? base : Estimate.array(List.of(0.0)))
        .apply("+", estimate(index.index()));
  }

  private Estimate load(Estimate pointer) {
    footprint.access(pointer);
    List<Double> extents = pointer.extents();
    return extents.size() > 1
        ? Estimate.array(extents.subList(1, extents.size()))
        : Estimate.UNKNOWN;
  }
}
