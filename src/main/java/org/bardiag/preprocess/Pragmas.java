package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Obeys the pragmas that concern macros, and spells out the others for the device. */
final class Pragmas {
  private Pragmas() {}

  /** Reads the operand of the {@code _Pragma} at {@code operator} as a pragma's tokens. */
  static List<Token> operand(Unit unit, Token operator, Expander source) {
    Token open = source.next();
    Token text = open != null && open.is("(") ? source.next() : null;
    Token close = text != null && text.kind() == Token.Kind.STRING ? source.next() : null;
    if (text == null || close == null || !close.is(")")) {
      throw operator.error("_Pragma needs one string in parentheses");
    }
    unit.budget.spendCharacters(text.text().length(), operator);
    List<Token> words = new ArrayList<>();
    for (Token word : Lexer.tokensOf(Characters.unquote(text.text()), "<_Pragma>", unit.budget)) {
      words.add(operator.withText(word.kind(), word.text()).withSpace(word.spaceBefore()));
    }
    return words;
  }

  /** The directive that the device must see, if any. */
  static @Nullable Token obey(Unit unit, Token at, List<Token> words) {
    if (words.isEmpty()) {
      return null;
    }
    boolean push = words.get(0).is("push_macro");
    if (push || words.get(0).is("pop_macro")) {
      if (words.size() < 4 || words.get(2).kind() != Token.Kind.STRING) {
        throw at.error(words.get(0) + " needs a macro's name in quotes and parentheses");
      }
      String name = Characters.unquote(words.get(2).text());
      if (push) {
        unit.macros.push(name);
      } else {
        unit.macros.pop(name);
      }
      if (unit.macros.isClaimed(name)) {
        return null;
      }
    }
    int literal = unexpandedLength(words);
    List<Token> expanded = new ArrayList<>(words.subList(0, literal));
    expanded.addAll(Expander.expand(unit, words.subList(literal, words.size())));
    return at.withText(Token.Kind.DIRECTIVE, "#pragma " + spell(unit, expanded));
  }

  /** The tokens on one line, spaced as they were written. */
  static String spell(Unit unit, List<Token> tokens) {
    StringBuilder line = new StringBuilder();
    for (Token token : tokens) {
      unit.budget.spendCharacters(token.text().length(), token);
      if (line.length() > 0) {
        char last = line.charAt(line.length() - 1);
        char first = token.text().charAt(0);
        boolean words = Characters.isWord(last) && Characters.isWord(first);
        line.append(token.spaceBefore() || words || Characters.joins(last, first) ? " " : "");
      }
      line.append(token.text());
    }
    return line.toString();
  }

  /** The device never sees the user's macros, so they are expanded wherever it might use them. */
  private static int unexpandedLength(List<Token> words) {
    boolean loopHint = words.size() > 1 && (words.get(1).is("loop") || words.get(1).is("unroll"));
    return switch (words.get(0).text()) {
      case "OPENCL", "STDC" -> words.size();
      case "clang", "GCC" -> loopHint ? 2 : words.size();
      default -> 1;
    };
  }
}
