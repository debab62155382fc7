package org.bardiag.syntax;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.Place;
import org.bardiag.source.Position;
import org.bardiag.syntax.grammar.OpenClParser;
import org.jspecify.annotations.Nullable;

/** A preprocessed file, cut into its top-level pieces. */
public final class TranslationUnit {
  private final List<Token> tokens;
  private final Brackets brackets;
  private final PieceParser parser;
  private final TypeNames fileScope = new TypeNames(null);
  private final List<External> externals = new ArrayList<>();

  /**
   * Parses everything but the function bodies.
   *
   * @throws InconclusiveException if the brackets do not pair up
   */
  public TranslationUnit(List<Token> tokens) {
    this.tokens = tokens;
    brackets = new Brackets(tokens);
    parser = new PieceParser(tokens, brackets);
    int next = 0;
    while (next < tokens.size()) {
      Token token = tokens.get(next);
      boolean between = token.kind() == Token.Kind.DIRECTIVE || token.text().equals(";");
      if (token.text().equals("_Static_assert") && is(next + 1, "(")) {
        next = partner(next + 1) + 1;
      } else {
        next = between ? next + 1 : readPiece(next);
      }
    }
  }

  private int readPiece(int start) {
    boolean initialized = false;
    int at = start;
    for (; at < tokens.size() - 1 && !is(at, ";"); at = brackets.partner(at) + 1) {
      initialized |= is(at, "=");
      if (brackets.isBrace(at) && at > start && !initialized && !opensMembers(start, at)) {
        Span body = new Span(at, brackets.partner(at) + 1);
        externals.add(parse(new Span(start, at), body));
        return body.end();
      }
    }
    int end = Math.min(at + 1, tokens.size());
    externals.add(parse(new Span(start, end), null));
    return end;
  }

  /** Whether the brace follows {@code struct}, {@code union} or {@code enum}, and maybe a tag. */
  private boolean opensMembers(int start, int brace) {
    boolean tagSeen = false;
    for (int at = brace - 1; at >= start; at--) {
      int type = Keywords.typeOf(tokens.get(at).text());
      if (type == OpenClParser.TAG || is(at, "enum")) {
        return true;
      }
      if (is(at, ")")) {
        at = brackets.partner(at) - 1;
        if (at < start || Keywords.typeOf(tokens.get(at).text()) != OpenClParser.ATTRIBUTE) {
          return false;
        }
      } else if (tokens.get(at).kind() != Token.Kind.DIRECTIVE) {
        if (tagSeen) {
          return false;
        }
        tagSeen = true;
      }
    }
    return false;
  }

  private External parse(Span head, @Nullable Span body) {
    Span whole = body == null ? head : head.through(body);
    try {
      Declaration declaration = parser.external(head, fileScope);
      if (body == null) {
        return new External.Declared(whole, declaration);
      }
      if (declaration.first().outermost() instanceof Declarator.FunctionOf parameters
          && declaration.first().name() != null) {
        return new External.Function(whole, declaration, parameters, body);
      }
      throw new InconclusiveException(position(body), "bardiag cannot parse the code at '{'");
    } catch (InconclusiveException failure) {
      return new External.Unparsed(whole, body, failure);
    }
  }

  /**
   * Parses a function's body, anew at each call.
   *
   * @throws InconclusiveException at the first token that we cannot parse
   */
  public Stmt.Block body(External.Function function) {
    TypeNames names = new TypeNames(fileScope);
    for (Declaration parameter : function.parameters().parameters()) {
      names.declare(parameter.first().text(), TypeNames.Meaning.VALUE, parameter.span().start());
    }
    return parser.body(function.body(), names);
  }

  public List<Token> tokens() {
    return tokens;
  }

  public List<External> externals() {
    return externals;
  }

  /** Whether there is a token at that index, with that text. */
  public boolean is(int index, String text) {
    return index >= 0 && index < tokens.size() && tokens.get(index).text().equals(text);
  }

  /** The index of the bracket that matches the one at {@code index}. */
  public int partner(int index) {
    return brackets.partner(index);
  }

  public Position position(Span span) {
    return tokens.get(Math.min(span.start(), tokens.size() - 1)).position();
  }

  /** The span as a report shows it: marked as far as it stays on its first line. */
  public Place place(Span span) {
    Place first = tokens.get(span.start()).place();
    Position start = first.position();
    int length = first.length();
    for (int i = span.start() + 1; i < span.end() && first.macros().isEmpty(); i++) {
      Token token = tokens.get(i);
      if (token.line() != start.line() || !token.file().equals(start.file())) {
        break;
      }
      Place next = token.place();
      length = Math.max(length, next.position().column() + next.length() - start.column());
    }
    return new Place(start, length, first.macros());
  }
}
