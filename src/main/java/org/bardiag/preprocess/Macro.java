package org.bardiag.preprocess;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A macro's definition, checked when it is read. */
final class Macro {
  static final String OPTIONAL = "__VA_OPT__";

  final String name;
  final boolean functionLike;
  final List<Token> body;
  private final Map<String, Integer> parameters = new HashMap<>();
  private boolean variadic;

  /** Whether an expansion of this macro is being read, which hides its name. */
  boolean open;

  /** Reads what follows {@code #define}, which starts with a valid name. */
  Macro(List<Token> definition) {
    name = definition.get(0).text();
    functionLike =
        definition.size() > 1 && definition.get(1).is("(") && !definition.get(1).spaceBefore();
    int bodyStart = functionLike ? readParameters(definition) : 1;
    body = List.copyOf(definition.subList(bodyStart, definition.size()));
    checkOperators(0, body.size());
  }

  int parameterCount() {
    return parameters.size();
  }

  boolean variadic() {
    return variadic;
  }

  /** The index of the parameter that {@code token} names, or -1. */
  int parameter(Token token) {
    return token.isIdentifier() ? parameters.getOrDefault(token.text(), -1) : -1;
  }

  boolean bodyIs(int index, String text) {
    return index >= 0 && index < body.size() && body.get(index).is(text);
  }

  boolean startsOptional(int index) {
    return variadic && bodyIs(index, OPTIONAL);
  }

  /** The index of the parenthesis that closes the {@code __VA_OPT__} at {@code start}. */
  int optionalEnd(int start) {
    int depth = 0;
    for (int i = start + 1; i < body.size() && bodyIs(start + 1, "("); i++) {
      if (startsOptional(i)) {
        throw body.get(i).error(OPTIONAL + " cannot be nested");
      }
      depth += bodyIs(i, "(") ? 1 : 0;
      if (bodyIs(i, ")") && --depth == 0) {
        return i;
      }
    }
    throw body.get(start).error(OPTIONAL + " needs its text in parentheses");
  }

  private int readParameters(List<Token> definition) {
    int at = 2;
    if (at < definition.size() && definition.get(at).is(")")) {
      return at + 1;
    }
    while (at + 1 < definition.size()) {
      Token parameter = definition.get(at++);
      variadic = parameter.is("...");
      if (!variadic && !parameter.isIdentifier()) {
        throw parameter.error("expected a parameter name of macro '" + name + "'");
      }
      String parameterName = variadic ? "__VA_ARGS__" : parameter.text();
      if (parameters.put(parameterName, parameters.size()) != null) {
        throw parameter.error("macro '" + name + "' has two parameters named " + parameterName);
      }
      Token after = definition.get(at++);
      if (!variadic && after.is("...") && at < definition.size()) {
        variadic = true;
        after = definition.get(at++);
      }
      if (after.is(")")) {
        return at;
      }
      if (variadic || !after.is(",")) {
        break;
      }
    }
    throw definition.get(at - 1).error("expected ')' after the parameters of macro '" + name + "'");
  }

  private void checkOperators(int from, int to) {
    for (int i = from; i < to; i++) {
      Token token = body.get(i);
      if (token.is("##") && (i == from || i == to - 1)) {
        throw token.error("'##' needs a token on each side");
      }
      if (functionLike && token.is("#")) {
        if (i == to - 1 || (parameter(body.get(i + 1)) < 0 && !startsOptional(i + 1))) {
          throw token.error("'#' must be followed by a parameter of macro '" + name + "'");
        }
      }
      if (startsOptional(i)) {
        checkOperators(i + 2, optionalEnd(i));
      }
    }
  }
}
