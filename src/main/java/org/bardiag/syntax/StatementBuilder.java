package org.bardiag.syntax;

import static org.bardiag.syntax.ExpressionBuilder.expression;
import static org.bardiag.syntax.ExpressionBuilder.optional;
import static org.bardiag.syntax.GrammarToken.spanOf;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.syntax.grammar.OpenClParser;
import org.bardiag.syntax.grammar.OpenClParser.StatementContext;
import org.bardiag.syntax.grammar.OpenClParser.SubstatementContext;

/** Turns the parse trees of statements into nodes. */
final class StatementBuilder {
  private StatementBuilder() {}

  static Stmt.Block block(OpenClParser.BlockContext rule) {
    List<Stmt> statements = new ArrayList<>();
    for (StatementContext statement : rule.statement()) {
      statements.add(statement(statement));
    }
    return new Stmt.Block(spanOf(rule), statements);
  }

  private static Stmt statement(StatementContext rule) {
    Span span = spanOf(rule);
    if (rule instanceof OpenClParser.ExpressionStatementContext statement) {
      return new Stmt.Evaluate(span, expression(statement.expression()));
    } else if (rule instanceof OpenClParser.DeclarationStatementContext statement) {
      return DeclarationBuilder.declaration(statement.declaration());
    } else if (rule instanceof OpenClParser.BlockStatementContext statement) {
      return block(statement.block());
    } else if (rule instanceof OpenClParser.IfStatementContext statement) {
      List<SubstatementContext> arms = statement.substatement();
      Stmt otherwise = arms.size() > 1 ? substatement(arms.get(1)) : null;
      return new Stmt.If(
          span, expression(statement.expression()), substatement(arms.get(0)), otherwise);
    } else if (rule instanceof OpenClParser.SwitchStatementContext statement) {
      return new Stmt.Switch(
          span, expression(statement.expression()), substatement(statement.substatement()));
    } else if (rule instanceof OpenClParser.LoopStatementContext statement) {
      return loop(span, statement.loop());
    } else if (rule instanceof OpenClParser.LabelStatementContext statement) {
      return label(statement.label());
    } else if (rule instanceof OpenClParser.GotoStatementContext statement) {
      return new Stmt.Goto(span, statement.name().getText());
    } else if (rule instanceof OpenClParser.JumpStatementContext statement) {
      return switch (statement.getStart().getText()) {
        case "break" -> new Stmt.Break(span);
        case "continue" -> new Stmt.Continue(span);
        default -> new Stmt.Return(span, optional(statement.expression()));
      };
    } else if (rule instanceof OpenClParser.AsmStatementContext statement) {
      return asm(statement);
    }
    return new Stmt.Empty(span);
  }

  private static Stmt substatement(SubstatementContext rule) {
    List<Stmt> statements = new ArrayList<>();
    for (OpenClParser.LabelContext label : rule.label()) {
      statements.add(label(label));
    }
    Stmt last = statement(rule.statement());
    statements.add(last);
    return statements.size() == 1 ? last : new Stmt.Block(spanOf(rule), statements);
  }

  private static Stmt label(OpenClParser.LabelContext rule) {
    return rule.name() != null
        ? new Stmt.Label(spanOf(rule), rule.name().getText())
        : new Stmt.Case(spanOf(rule), rule.conditional().isEmpty());
  }

  private static Stmt loop(Span span, OpenClParser.LoopContext rule) {
    Stmt start = null;
    if (rule.declaration() != null) {
      start = DeclarationBuilder.declaration(rule.declaration());
    } else if (rule.first != null) {
      Span clause = spanOf(rule.first);
      start = new Stmt.Evaluate(new Span(clause.start(), clause.end() + 1), expression(rule.first));
    }
    return new Stmt.Loop(
        span,
        GrammarToken.indexOf(rule.getStart()),
        !rule.getStart().getText().equals("do"),
        start,
        optional(rule.test),
        optional(rule.step),
        substatement(rule.substatement()));
  }

  private static Stmt asm(OpenClParser.AsmStatementContext rule) {
    StringBuilder code = new StringBuilder();
    List<Expr> operands = new ArrayList<>();
    for (OpenClParser.AsmPartContext part : rule.asmPart()) {
      String text = part.getStart().getText();
      if (part.expression() != null) {
        operands.add(expression(part.expression()));
      } else if (text.startsWith("\"")) {
        code.append(text, 1, text.length() - 1);
      }
    }
    return new Stmt.Asm(spanOf(rule), code.toString(), operands);
  }
}
