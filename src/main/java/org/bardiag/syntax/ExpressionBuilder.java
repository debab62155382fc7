package org.bardiag.syntax;

import static org.bardiag.syntax.GrammarToken.spanOf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.bardiag.syntax.grammar.OpenClParser;
import org.bardiag.syntax.grammar.OpenClParser.AssignmentContext;
import org.bardiag.syntax.grammar.OpenClParser.ExpressionContext;
import org.bardiag.syntax.grammar.OpenClParser.PostfixContext;
import org.bardiag.syntax.grammar.OpenClParser.UnaryContext;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of expressions into nodes. */
final class ExpressionBuilder {
  private ExpressionBuilder() {}

  static @Nullable Expr optional(@Nullable ExpressionContext rule) {
    return rule == null ? null : expression(rule);
  }

  static Expr expression(ExpressionContext rule) {
    List<Expr> parts = assignments(rule.assignment());
    checkChain(rule, parts.size());
    Expr result = parts.get(0);
    for (Expr next : parts.subList(1, parts.size())) {
      result = binary(",", result, next);
    }
    return result;
  }

  private static List<Expr> assignments(List<AssignmentContext> rules) {
    List<Expr> built = new ArrayList<>(rules.size());
    for (AssignmentContext rule : rules) {
      built.add(assignment(rule));
    }
    return built;
  }

  static Expr assignment(AssignmentContext rule) {
    Expr left = conditional(rule.conditional());
    return rule.getChildCount() == 1
        ? left
        : new Expr.Assign(
            spanOf(rule), rule.getChild(1).getText(), left, assignment(rule.assignment()));
  }

  static Expr conditional(OpenClParser.ConditionalContext rule) {
    if (rule.getChildCount() == 1) {
      return unary((UnaryContext) rule.getChild(0));
    }
    Expr test = operators(rule.unary(), rule.binaryOperator());
    return rule.conditional() == null
        ? test
        : new Expr.Conditional(
            spanOf(rule), test, optional(rule.expression()), conditional(rule.conditional()));
  }

  /** Gives a flat list of operands and operators its precedence, all from left to right. */
  private static Expr operators(
      List<UnaryContext> operands, List<OpenClParser.BinaryOperatorContext> operators) {
    checkChain(operands.get(0), operators.size());
    Deque<Expr> lefts = new ArrayDeque<>();
    Deque<String> waiting = new ArrayDeque<>();
    Expr right = unary(operands.get(0));
    for (int i = 0; i <= operators.size(); i++) {
      String next = i < operators.size() ? operators.get(i).getStart().getText() : "";
      while (!waiting.isEmpty() && precedence(waiting.element()) >= precedence(next)) {
        right = binary(waiting.pop(), lefts.pop(), right);
      }
      if (i < operators.size()) {
        lefts.push(right);
        waiting.push(next);
        right = unary(operands.get(i + 1));
      }
    }
    return right;
  }

  private static int precedence(String operator) {
    return switch (operator) {
      case "*", "/", "%" -> 10;
      case "+", "-" -> 9;
      case "<<", ">>" -> 8;
      case "<", ">", "<=", ">=" -> 7;
      case "==", "!=" -> 6;
      case "&" -> 5;
      case "^" -> 4;
      case "|" -> 3;
      case "&&" -> 2;
      case "||" -> 1;
      default -> 0;
    };
  }

  private static Expr binary(String operator, Expr left, Expr right) {
    return new Expr.Binary(left.span().through(right.span()), operator, left, right);
  }

  private static void checkChain(ParserRuleContext rule, int length) {
    if (length > Limits.MAX_CHAIN) {
      throw Limits.tooDeep(((GrammarToken) rule.getStart()).source());
    }
  }

  private static Expr unary(UnaryContext rule) {
    if (rule instanceof OpenClParser.PostfixedContext postfixed) {
      return postfixes(primary(postfixed.primary()), postfixed.postfix());
    }
    String operator = rule.getStart().getText();
    if (rule instanceof OpenClParser.PrefixedContext prefixed) {
      return new Expr.Unary(spanOf(rule), operator, unary(prefixed.unary()));
    }
    if (rule instanceof OpenClParser.SizeOfContext size) {
      Expr operand = size.typeName() != null ? typeOperand(size.typeName()) : unary(size.unary());
      return new Expr.Unevaluated(spanOf(rule), Keywords.plain(operator), operand);
    }
    return cast((OpenClParser.CastContext) rule);
  }

  private static Expr cast(OpenClParser.CastContext rule) {
    Span span = spanOf(rule);
    Declaration type = DeclarationBuilder.typeName(rule.typeName());
    if (rule.initList() != null) {
      Expr values = initList(rule.initList());
      return postfixes(new Expr.Cast(span.through(values.span()), type, values), rule.postfix());
    }
    if (ScopeTracker.namesVector(rule.typeName().specifiers())
        && type.first().derivations().isEmpty()
        && rule.unary() instanceof OpenClParser.PostfixedContext operand
        && operand.primary().expression() != null) {
      List<Expr> parts = assignments(operand.primary().expression().assignment());
      Span literal = span.through(spanOf(operand.primary()));
      return postfixes(new Expr.VectorLiteral(literal, type, parts), operand.postfix());
    }
    return new Expr.Cast(span, type, unary(rule.unary()));
  }

  private static Expr postfixes(Expr base, List<PostfixContext> postfixes) {
    Expr result = base;
    for (PostfixContext rule : postfixes) {
      checkChain(rule, postfixes.size());
      Span span = result.span().through(spanOf(rule));
      String operator = rule.getStart().getText();
      if (rule.expression() != null) {
        result = new Expr.Index(span, result, expression(rule.expression()));
      } else if (rule.arguments() != null) {
        result = new Expr.Call(span, result, arguments(rule.arguments()));
      } else if (rule.name() != null) {
        result = new Expr.Member(span, result, rule.name().getText(), operator.equals("->"));
      } else {
        result = new Expr.Unary(span, operator, result);
      }
    }
    return result;
  }

  static List<Expr> arguments(OpenClParser.ArgumentsContext rule) {
    List<Expr> arguments = new ArrayList<>();
    for (OpenClParser.ArgumentContext argument : rule.argument()) {
      arguments.add(
          argument.typeName() != null
              ? typeOperand(argument.typeName())
              : assignment(argument.assignment()));
    }
    return arguments;
  }

  static Expr typeOperand(OpenClParser.TypeNameContext rule) {
    return new Expr.TypeOperand(spanOf(rule), DeclarationBuilder.typeName(rule));
  }

  private static Expr primary(OpenClParser.PrimaryContext rule) {
    Span span = spanOf(rule);
    String first = rule.getStart().getText();
    if (rule.getStart().getType() == OpenClParser.NAME) {
      return new Expr.Name(span, first);
    }
    return switch (first) {
      case "(" ->
          rule.block() != null
              ? new Expr.Statements(span, StatementBuilder.block(rule.block()))
              : new Expr.Paren(span, expression(rule.expression()));
      case "^" -> {
        Node parameters = rule.suffix() == null ? null : DeclarationBuilder.suffix(rule.suffix());
        yield new Expr.Deferred(
            span, "a block", Nodes.present(parameters, StatementBuilder.block(rule.block())));
      }
      case "_Generic" ->
          new Expr.Deferred(span, "_Generic", List.copyOf(assignments(rule.assignment())));
      default -> new Expr.Literal(span, first);
    };
  }

  static Expr initializer(OpenClParser.InitializerContext rule) {
    if (rule.assignment() != null) {
      return assignment(rule.assignment());
    }
    return rule.initList() != null
        ? initList(rule.initList())
        : new Expr.InitList(spanOf(rule), List.of());
  }

  private static Expr initList(OpenClParser.InitListContext rule) {
    List<Expr> values = new ArrayList<>();
    for (OpenClParser.InitItemContext item : rule.initItem()) {
      values.add(initializer(item.initializer()));
    }
    return new Expr.InitList(spanOf(rule), values);
  }
}
