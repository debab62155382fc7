package org.bardiag.preprocess;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.source.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the names that conditions will need, so that one build on the device answers them all. It
 * reads every directive, skipped or not, of the files entered so far and the files that they
 * include. A name that it misses only costs another build.
 */
final class Foresight {
  private record Unread(Headers.Found file, @Nullable Token includedAt) {}

  private final Unit unit;
  private final Deque<Unread> unread = new ArrayDeque<>();
  private final Set<Path> seen = new HashSet<>();
  private final Map<String, List<Token>> bodies = new HashMap<>();
  private final Set<String> reached = new HashSet<>();
  private final Deque<List<Token>> tested = new ArrayDeque<>();

  Foresight(Unit unit) {
    this.unit = unit;
  }

  void enter(Headers.Found file, @Nullable Token includedAt) {
    if (seen.add(unit.headers.identity(file))) {
      unread.add(new Unread(file, includedAt));
    }
  }

  /** Notes tokens that a condition may come to hold. */
  void expect(List<Token> tokens) {
    tested.add(tokens);
  }

  /** Notes what follows a {@code #define}. */
  void define(List<Token> definition) {
    if (definition.isEmpty()) {
      return;
    }
    String name = definition.get(0).text();
    if (reached.contains(name)) {
      expect(definition);
    } else {
      bodies.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(definition);
    }
  }

  /** The names and queries that have come into view since the last call. */
  List<String> takeNames() {
    while (!unread.isEmpty()) {
      try {
        scan(unread.remove());
      } catch (InputException e) {
        // The file may never be included; if it is, its fault is reported then.
      }
    }
    List<String> names = new ArrayList<>();
    while (!tested.isEmpty()) {
      List<Token> tokens = tested.remove();
      for (int i = 0; i < tokens.size(); i++) {
        Token token = tokens.get(i);
        if (DeviceNames.isQuery(token.text()) && i + 2 < tokens.size()) {
          if (tokens.get(i + 1).is("(") && tokens.get(i + 2).isIdentifier()) {
            names.add(DeviceNames.query(token, tokens.get(i + 2)));
          }
        } else if (token.isIdentifier() && reached.add(token.text())) {
          names.add(token.text());
          expect(bodies.getOrDefault(token.text(), List.of()));
        }
      }
    }
    return names;
  }

  private void scan(Unread source) {
    Lexer lexer = new Lexer(unit.headers.read(source.file(), source.includedAt()), unit.budget);
    for (Token name = lexer.nextDirective(); name != null; name = lexer.nextDirective()) {
      switch (name.text()) {
        case "if", "ifdef", "ifndef", "elif", "elifdef", "elifndef" -> expect(lexer.restOfLine());
        case "define" -> define(lexer.restOfLine());
        case "include", "include_next" -> follow(name, lexer.includeOperand(), source.file());
        default -> {}
      }
    }
  }

  private void follow(Token directive, List<Token> operand, Headers.Found from) {
    Headers.Name name;
    try {
      name = Headers.Name.of(directive, Expander.expand(unit, operand));
    } catch (InputException e) {
      // The macros of a computed include may not be defined yet.
      return;
    }
    Headers.Found found = unit.headers.find(name, from, directive.is("include_next"));
    if (found != null) {
      enter(found, directive);
    }
  }
}
