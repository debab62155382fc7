package org.bardiag.preprocess;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.source.SourceFile;

/** Preprocesses a kernel's source as the device's compiler would. */
public final class Preprocessor {
  private static final String OPTIONS = "<build options>";

  private Preprocessor() {}

  /** Throws a located {@code InputException} for a fault in the source or a passed limit. */
  public static Preprocessed run(SourceFile source, BuildOptions options, DeviceMacros device) {
    Unit unit = new Unit(source, options, device);
    for (String macro : options.macros()) {
      obeyOption(unit, macro);
    }
    Output output = new Output(unit.budget);
    Directives directives = new Directives(unit, output);
    List<Path> forced = options.forcedIncludes();
    for (int i = forced.size() - 1; i >= 0; i--) {
      String path = forced.get(i).toString();
      Headers.Name name = new Headers.Name(path, false, option(unit, "-include " + path));
      directives.include(name, unit.headers.main, false);
    }
    Expander expander = new Expander(unit, directives);
    for (Token token = expander.next(); token != null; token = expander.next()) {
      Token result =
          token.is("_Pragma")
              ? directives.pragma(token, Pragmas.operand(unit, token, expander))
              : token;
      if (result != null) {
        output.add(result);
      }
    }
    return new Preprocessed(output.finish(), source, unit.headers.lookups(directives.headers()));
  }

  private static void obeyOption(Unit unit, String option) {
    String text = option.substring(2);
    int equals = text.indexOf('=');
    String definition =
        equals < 0 ? text + " 1" : text.substring(0, equals) + " " + text.substring(equals + 1);
    List<Token> tokens = Lexer.tokensOf(definition, OPTIONS, unit.budget);
    Token name = MacroTable.name(option(unit, option), tokens);
    if (option.startsWith("-U")) {
      unit.macros.undefine(name.text());
    } else {
      unit.macros.define(new Macro(tokens));
      unit.device.foresight.define(tokens);
    }
  }

  /** A token at which to report a fault in the option. */
  private static Token option(Unit unit, String option) {
    return Lexer.tokensOf(option, OPTIONS, unit.budget).get(0);
  }
}
