package org.bardiag.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.grammar.OpenClParser;

/** Runs the generated parser on one span of tokens. */
final class PieceParser {
  private final List<Token> tokens;
  private final Brackets brackets;

  PieceParser(List<Token> tokens, Brackets brackets) {
    this.tokens = tokens;
    this.brackets = brackets;
  }

  /** Parses a declaration or a function's head. Tables can be huge, and are left unparsed. */
  Declaration external(Span span, TypeNames names) {
    return DeclarationBuilder.external(parse(span, names, true, OpenClParser::external), span);
  }

  Stmt.Block body(Span span, TypeNames names) {
    return StatementBuilder.block(parse(span, names, false, OpenClParser::body).block());
  }

  private <T> T parse(
      Span span, TypeNames names, boolean skipTables, Function<OpenClParser, T> rule) {
    try {
      return rule.apply(parser(span, names, skipTables, PredictionMode.SLL));
    } catch (ParseCancellationException quickFailure) {
      try {
        return rule.apply(parser(span, names, skipTables, PredictionMode.LL));
      } catch (ParseCancellationException failure) {
        Token at =
            failure.getCause() instanceof RecognitionException cause
                    && cause.getOffendingToken() instanceof GrammarToken offending
                ? offending.source()
                : tokens.get(span.end() - 1);
        throw new InconclusiveException(
            at.position(), "bardiag cannot parse the code at '" + at.text() + "'");
      }
    }
  }

  private OpenClParser parser(Span span, TypeNames names, boolean skipTables, PredictionMode mode) {
    ScopeTracker scope = new ScopeTracker(names);
    List<GrammarToken> input = new ArrayList<>(span.end() - span.start());
    for (int i = span.start(); i < span.end(); i++) {
      Token token = tokens.get(i);
      if (token.kind() == Token.Kind.DIRECTIVE || token.text().equals("__extension__")) {
        continue;
      }
      boolean table =
          skipTables && i > 0 && brackets.isBrace(i) && tokens.get(i - 1).text().equals("=");
      if (table) {
        i = brackets.partner(i);
      }
      input.add(new GrammarToken(token, i, startsDeclarator(i + 1, span), scope));
      if (table) {
        input.get(input.size() - 1).setType(OpenClParser.SKIPPED);
      }
    }
    OpenClParser parser = new OpenClParser(new CommonTokenStream(new ListTokenSource(input)));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.getInterpreter().setPredictionMode(mode);
    parser.addParseListener(scope);
    return parser;
  }

  private boolean startsDeclarator(int index, Span span) {
    if (index >= span.end() || tokens.get(index).kind() != Token.Kind.IDENTIFIER) {
      return false;
    }
    int type = Keywords.typeOf(tokens.get(index).text());
    return type != OpenClParser.ATTRIBUTE && type != OpenClParser.ASM;
  }
}
