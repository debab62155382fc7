package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates the expression of an {@code #if} by precedence climbing, expanding as it reads. */
final class Condition {
  private static final int COMMA = 1;
  private static final int CHOICE = 2;
  private static final int UNARY = 13;

  private final Unit unit;
  private final Headers.Found file;
  private final Token directive;
  private final Expander tokens;
  private @Nullable Token next;
  private int depth;

  private Condition(Unit unit, Headers.Found file, Token directive, List<Token> operands) {
    this.unit = unit;
    this.file = file;
    this.directive = directive;
    tokens = Expander.ofCondition(unit, operands);
    next = tokens.next();
  }

  /** Whether the branch that an {@code #if}, {@code #elif} or one of their kin opens is taken. */
  static boolean holds(Unit unit, Headers.Found file, Token directive, List<Token> operands) {
    if (directive.text().endsWith("def")) {
      boolean negated = directive.text().endsWith("ndef");
      return isDefined(unit, MacroTable.name(directive, operands).text()) != negated;
    }
    Condition condition = new Condition(unit, file, directive, operands);
    boolean holds = condition.expression(COMMA, true).isTrue();
    if (condition.next != null) {
      throw condition.next.error("expected an operator before '" + condition.next + "'");
    }
    return holds;
  }

  private static boolean isDefined(Unit unit, String name) {
    return unit.macros.find(name) != null
        || unit.macros.isComputed(name)
        || isIncludeTest(name)
        || DeviceNames.isQuery(name)
        || name.equals("_Pragma")
        || unit.device.defines(name);
  }

  private static boolean isIncludeTest(String name) {
    return name.equals("__has_include") || name.equals("__has_include_next");
  }

  /** Reads operators of at least the given precedence; {@code live} unless short-circuited. */
  private Constant expression(int lowest, boolean live) {
    Budget.check(++depth, Budget.MAX_EXPRESSION_DEPTH, "levels in a condition", directive);
    Constant left = operand(live);
    while (next != null && precedence(next.text()) >= lowest) {
      Token operator = next;
      next = tokens.next();
      if (operator.is("?")) {
        left = choice(left.isTrue(), live);
        continue;
      }
      boolean decided = operator.is(left.isTrue() ? "||" : "&&");
      Constant right = expression(precedence(operator.text()) + 1, live && !decided);
      if (live && !right.isTrue() && (operator.is("/") || operator.is("%"))) {
        throw operator.error("division by zero in a condition");
      }
      left = left.binary(operator.text(), right);
    }
    depth--;
    return left;
  }

  private Constant choice(boolean first, boolean live) {
    Constant ifTrue = expression(COMMA, live && first);
    require(next, ":");
    next = tokens.next();
    Constant ifFalse = expression(CHOICE, live && !first);
    return new Constant(
        first ? ifTrue.value() : ifFalse.value(), ifTrue.unsigned() || ifFalse.unsigned());
  }

  private Constant operand(boolean live) {
    Token token = next;
    if (token == null) {
      throw directive.error("the condition of #" + directive + " ends where a value is expected");
    }
    if (token.is("+") || token.is("-") || token.is("~") || token.is("!")) {
      next = tokens.next();
      return expression(UNARY, live).unary(token.text());
    }
    Constant value;
    if (token.is("(")) {
      next = tokens.next();
      value = expression(COMMA, live);
      require(next, ")");
    } else {
      value =
          switch (token.kind()) {
            case NUMBER -> Constant.ofNumber(token);
            case CHARACTER -> Constant.ofCharacter(token);
            case IDENTIFIER -> Constant.of(name(token));
            default -> throw token.error("expected a value in the condition, not '" + token + "'");
          };
    }
    next = tokens.next();
    return value;
  }

  private boolean name(Token token) {
    if (token.is("defined")) {
      Token first = tokens.nextUnexpanded();
      boolean bare = first == null || !first.is("(");
      return isDefined(unit, (bare ? identifier(first) : identifierAndParenthesis()).text());
    }
    if (DeviceNames.isQuery(token.text())) {
      require(tokens.nextUnexpanded(), "(");
      return unit.device.has(DeviceNames.query(token, identifierAndParenthesis()));
    }
    if (isIncludeTest(token.text())) {
      return unit.headers.exists(headerName(token), file, token.text().endsWith("_next"));
    }
    return token.is("true");
  }

  private Headers.Name headerName(Token operator) {
    require(tokens.nextUnexpanded(), "(");
    List<Token> operand = new ArrayList<>();
    Token token = tokens.next();
    while (token != null && !token.is(")")) {
      operand.add(token);
      token = tokens.nextUnexpanded();
    }
    require(token, ")");
    return Headers.Name.of(operator, operand);
  }

  private Token identifierAndParenthesis() {
    Token name = identifier(tokens.nextUnexpanded());
    require(tokens.nextUnexpanded(), ")");
    return name;
  }

  private Token identifier(@Nullable Token token) {
    if (token == null || !token.isIdentifier()) {
      throw (token == null ? directive : token).error("expected a name in the condition");
    }
    return token;
  }

  private void require(@Nullable Token token, String text) {
    if (token == null || !token.is(text)) {
      throw (token == null ? directive : token).error("expected '" + text + "' in the condition");
    }
  }

  private static int precedence(String operator) {
    return switch (operator) {
      case "," -> COMMA;
      case "?" -> CHOICE;
      case "||" -> 3;
      case "&&" -> 4;
      case "|" -> 5;
      case "^" -> 6;
      case "&" -> 7;
      case "==", "!=" -> 8;
      case "<", "<=", ">", ">=" -> 9;
      case "<<", ">>" -> 10;
      case "+", "-" -> 11;
      case "*", "/", "%" -> 12;
      default -> 0;
    };
  }
}
