package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a macro: its body with arguments put in, and {@code #} and {@code ##} applied. */
final class Substitution {
  private final Unit unit;
  private final Expander expander;
  private final Macro macro;
  private final Token name;
  private final List<List<Token>> arguments;
  private final List<@Nullable List<Token>> expandedArguments;
  private final List<Token> result = new ArrayList<>();
  private boolean pasting;

  /** Whether the left side of a paste has no token, which leaves the right side as it is. */
  private boolean leftEmpty = true;

  /** The space before an empty operand passes to the next token. */
  private boolean space;

  Substitution(Unit unit, Expander expander, Macro macro, Token name, List<List<Token>> arguments) {
    this.unit = unit;
    this.expander = expander;
    this.macro = macro;
    this.name = name;
    this.arguments = arguments;
    expandedArguments = new ArrayList<>(Collections.nCopies(arguments.size(), null));
  }

  List<Token> run() {
    unit.budget.spendTokens(macro.body.size(), name);
    substitute(0, macro.body.size());
    if (!result.isEmpty()) {
      result.set(0, result.get(0).withSpace(name.spaceBefore()));
    }
    return result;
  }

  private void substitute(int from, int to) {
    int at = from;
    while (at < to) {
      Token token = macro.body.get(at);
      if (token.is("##")) {
        pasting = true;
        at++;
        continue;
      }
      space |= token.spaceBefore() && !pasting && at > from;
      int parameter = macro.parameter(token);
      if (macro.functionLike && token.is("#")) {
        at = stringify(at);
      } else if (macro.startsOptional(at)) {
        at = optional(at);
      } else if (parameter >= 0) {
        argument(at, parameter);
      } else {
        append(token.fromBodyOf(name));
      }
      at++;
    }
  }

  private void argument(int at, int parameter) {
    boolean afterPaste = macro.bodyIs(at - 1, "##");
    boolean beforePaste = macro.bodyIs(at + 1, "##");
    boolean variadic = macro.variadic() && parameter == macro.parameterCount() - 1;
    // GNU C: in `, ## __VA_ARGS__` nothing is pasted, and the comma goes if the arguments do.
    if (afterPaste && variadic && !leftEmpty && result.get(result.size() - 1).is(",")) {
      pasting = false;
      if (parameter == arguments.size()) {
        result.remove(result.size() - 1);
      }
      space = !written(parameter).isEmpty() && written(parameter).get(0).spaceBefore();
    }
    List<Token> tokens =
        afterPaste || beforePaste ? unit.device.settle(written(parameter)) : expanded(parameter);
    unit.budget.spendTokens(tokens.size(), name);
    if (tokens.isEmpty()) {
      appendNothing();
    }
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      space |= i > 0 && token.spaceBefore();
      append(token.fromArgumentOf(name, space));
    }
  }

  /** Substitutes the {@code __VA_OPT__} at {@code at}, and returns the index of its end. */
  private int optional(int at) {
    int end = macro.optionalEnd(at);
    if (end == at + 2 || expanded(macro.parameterCount() - 1).isEmpty()) {
      appendNothing();
    } else {
      substitute(at + 2, end);
    }
    return end;
  }

  /** Applies the {@code #} at {@code at}, and returns the index of its operand's end. */
  private int stringify(int at) {
    int end = at + 1;
    List<Token> operand;
    if (macro.startsOptional(end)) {
      Substitution inner = new Substitution(unit, expander, macro, name, arguments);
      end = inner.optional(end);
      operand = inner.result;
    } else {
      operand = written(macro.parameter(macro.body.get(end)));
    }
    StringBuilder text = new StringBuilder("\"");
    for (Token token : unit.device.settle(operand)) {
      unit.budget.spendCharacters(token.text().length() * 2, name);
      boolean literal = token.kind() == Token.Kind.STRING || token.kind() == Token.Kind.CHARACTER;
      text.append(token.spaceBefore() && text.length() > 1 ? " " : "");
      text.append(literal ? Characters.escape(token.text()) : token.text());
    }
    append(macro.body.get(at).fromBodyOf(name).withText(Token.Kind.STRING, text + "\""));
    return end;
  }

  private List<Token> written(int parameter) {
    return parameter < arguments.size() ? arguments.get(parameter) : List.of();
  }

  private List<Token> expanded(int parameter) {
    if (written(parameter).isEmpty()) {
      return List.of();
    }
    List<Token> tokens = expandedArguments.get(parameter);
    if (tokens == null) {
      tokens = expander.expandArgument(written(parameter), name);
      expandedArguments.set(parameter, tokens);
    }
    return tokens;
  }

  private void appendNothing() {
    leftEmpty |= !pasting;
    pasting = false;
  }

  private void append(Token token) {
    if (pasting && !leftEmpty) {
      int last = result.size() - 1;
      result.set(last, paste(result.get(last), token));
    } else {
      result.add(token.withSpace(space));
    }
    pasting = false;
    leftEmpty = false;
    space = false;
  }

  private Token paste(Token left, Token right) {
    String joined = left.text() + right.text();
    unit.budget.spendCharacters(joined.length(), name);
    Scanner scanner = new Scanner(joined.toCharArray());
    Token.Kind kind = scanner.skipToken();
    if (!scanner.atEnd() || kind == Token.Kind.OTHER) {
      throw name.error(
          "pasting '" + left + "' and '" + right + "' in macro '" + name + "' gives no token");
    }
    return left.withText(kind, scanner.textFrom(0));
  }
}
