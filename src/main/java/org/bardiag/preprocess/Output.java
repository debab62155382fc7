package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects the result. When the user defines or undefines a name, any macro that the device has by
 * that name is gone, so the device must see an {@code #undef}; but only if the name is still in the
 * text after it.
 */
final class Output {
  private final Budget budget;
  private final List<Token> tokens = new ArrayList<>();
  private final Map<Token, String> undefs = new IdentityHashMap<>();

  Output(Budget budget) {
    this.budget = budget;
  }

  void add(Token token) {
    budget.spendCharacters(token.text().length(), token);
    tokens.add(token);
  }

  void undefine(Token name) {
    Token directive = name.withText(Token.Kind.DIRECTIVE, "#undef " + name.text());
    tokens.add(directive);
    undefs.put(directive, name.text());
  }

  List<Token> finish() {
    Set<String> usedLater = new HashSet<>();
    List<Token> kept = new ArrayList<>(tokens.size());
    for (int i = tokens.size() - 1; i >= 0; i--) {
      Token token = tokens.get(i);
      String undefined = token.kind() == Token.Kind.DIRECTIVE ? undefs.get(token) : null;
      if (undefined == null || usedLater.remove(undefined)) {
        kept.add(token);
      }
      if (token.isIdentifier()) {
        usedLater.add(token.text());
      }
    }
    Collections.reverse(kept);
    return Collections.unmodifiableList(kept);
  }
}
