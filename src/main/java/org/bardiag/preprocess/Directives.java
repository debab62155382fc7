package org.bardiag.preprocess;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Reads the text of a file and its includes, obeying the directives between the lines. */
final class Directives implements Expander.Source {
  private static final int MAX_LINE_DIGITS = 9;

  private final Unit unit;
  private final Output output;
  private final Deque<OpenFile> stack = new ArrayDeque<>();
  private final Map<Path, SourceFile> files = new LinkedHashMap<>();
  private final Set<Path> once = new HashSet<>();
  private final Map<Path, String> guards = new HashMap<>();

  Directives(Unit unit, Output output) {
    this.unit = unit;
    this.output = output;
    enter(unit.headers.main, null);
  }

  /** The files that were entered, without the main one. */
  List<SourceFile> headers() {
    return List.copyOf(files.values()).subList(1, files.size());
  }

  @Override
  public @Nullable Token next() {
    while (!stack.isEmpty()) {
      OpenFile file = stack.element();
      boolean directive = file.lexer.entersDirective();
      Token token = file.lexer.next();
      if (token != null) {
        Token result = directive ? obey(file, token) : token;
        file.started = true;
        if (result != null) {
          return result;
        }
      } else if (!file.lexer.nextLine()) {
        String guard = stack.pop().close();
        if (guard != null) {
          guards.put(unit.headers.identity(file.found), guard);
        }
      }
    }
    return null;
  }

  @Override
  public boolean parenthesisFollows() {
    return !stack.isEmpty() && stack.element().lexer.peekToken() == '(';
  }

  /** Obeys a pragma, and returns the directive that the device must see, if any. */
  @Nullable Token pragma(Token at, List<Token> words) {
    if (words.isEmpty() || !words.get(0).is("once")) {
      return Pragmas.obey(unit, at, words);
    }
    if (!stack.isEmpty()) {
      once.add(unit.headers.identity(stack.element().found));
    }
    return null;
  }

  /** Makes the named file the next to be read. */
  void include(Headers.Name name, Headers.Found from, boolean next) {
    unit.budget.spendInclude(name.at());
    Headers.Found found = unit.headers.find(name, from, next);
    if (found == null) {
      throw unit.headers.notFound(name, from);
    }
    Path identity = unit.headers.identity(found);
    String guard = guards.get(identity);
    if (!once.contains(identity) && (guard == null || unit.macros.find(guard) == null)) {
      Budget.check(stack.size(), Budget.MAX_INCLUDE_DEPTH, "nested includes", name.at());
      enter(found, name.at());
    }
  }

  private void enter(Headers.Found found, @Nullable Token at) {
    SplicedText text = unit.headers.read(found, at);
    files.putIfAbsent(found.path(), text.file);
    unit.device.foresight.enter(found, at);
    stack.push(new OpenFile(unit, found, text));
  }

  /** Reads a directive to the end of its line. */
  private @Nullable Token obey(OpenFile file, Token name) {
    if (OpenFile.isConditional(name)) {
      file.branch(name);
    } else if (name.is("include") || name.is("include_next")) {
      List<Token> operand = Expander.expand(unit, file.lexer.includeOperand());
      include(Headers.Name.of(name, operand), file.found, name.is("include_next"));
    } else if (name.is("pragma")) {
      return pragma(name, file.lexer.restOfLine());
    } else if (name.kind() == Token.Kind.NUMBER) {
      List<Token> marker = file.lexer.restOfLine();
      marker.add(0, name);
      renumber(file, name, marker);
    } else {
      obeySimple(file, name, file.lexer.restOfLine());
    }
    file.lexer.restOfLine();
    return null;
  }

  private void obeySimple(OpenFile file, Token name, List<Token> operands) {
    switch (name.text()) {
      case "define" -> {
        output.undefine(MacroTable.name(name, operands));
        unit.macros.define(new Macro(operands));
      }
      case "undef" -> {
        output.undefine(MacroTable.name(name, operands));
        unit.macros.undefine(operands.get(0).text());
      }
      case "line" -> renumber(file, name, Expander.expand(unit, operands));
      case "error" -> throw name.error(("#error " + Pragmas.spell(unit, operands)).strip());
      case "warning", "ident", "sccs" -> {}
      default -> throw name.error("#" + name + " is not a preprocessing directive");
    }
  }

  private static void renumber(OpenFile file, Token directive, List<Token> operands) {
    String number = operands.isEmpty() ? "" : operands.get(0).text();
    boolean valid = !number.isEmpty() && number.length() <= MAX_LINE_DIGITS;
    for (int i = 0; i < number.length(); i++) {
      valid &= Characters.isDigit(number.charAt(i));
    }
    boolean named = operands.size() > 1;
    if (!valid || (named && operands.get(1).kind() != Token.Kind.STRING)) {
      throw directive.error("#line needs a number below a billion, then at most a quoted name");
    }
    file.lexer.renumber(
        Integer.parseInt(number), named ? Characters.unquote(operands.get(1).text()) : null);
  }
}
