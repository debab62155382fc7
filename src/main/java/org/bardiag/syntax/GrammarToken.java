package org.bardiag.syntax;

import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.bardiag.preprocess.Token;
import org.bardiag.syntax.TypeNames.Meaning;
import org.bardiag.syntax.grammar.OpenClParser;

/**
 * A token as ANTLR sees it. An identifier's type depends on the declarations before it, which the
 * parser may not have reached when it first looks ahead, so the type stays open until it is
 * consumed.
 */
final class GrammarToken extends CommonToken {
  private static final long serialVersionUID = 1;

  private final transient Token original;
  private final transient ScopeTracker scope;
  private final int sourceIndex;
  private final boolean beforeWord;
  private boolean open;
  private boolean namesVector;

  /** {@code beforeWord} tells whether an identifier or keyword follows. */
  GrammarToken(Token source, int sourceIndex, boolean beforeWord, ScopeTracker scope) {
    super(fixedType(source), source.text());
    this.original = source;
    this.sourceIndex = sourceIndex;
    this.beforeWord = beforeWord;
    this.scope = scope;
    this.open = type == OpenClParser.NAME;
  }

  private static int fixedType(Token token) {
    return switch (token.kind()) {
      case NUMBER, CHARACTER -> OpenClParser.LITERAL;
      case STRING -> OpenClParser.STRING;
      default -> {
        int keyword = Keywords.typeOf(token.text());
        if (keyword != Keywords.NONE) {
          yield keyword;
        }
        yield token.kind() == Token.Kind.IDENTIFIER ? OpenClParser.NAME : OpenClParser.OTHER;
      }
    };
  }

  static int indexOf(org.antlr.v4.runtime.Token token) {
    return ((GrammarToken) token).sourceIndex;
  }

  /** The tokens that a rule matched. An empty match lies just after the token before it. */
  static Span spanOf(ParserRuleContext rule) {
    int end = indexOf(rule.getStop()) + 1;
    return new Span(
        rule.getStart() instanceof GrammarToken first ? Math.min(first.sourceIndex, end) : end,
        end);
  }

  Token source() {
    return original;
  }

  boolean namesVector() {
    return namesVector;
  }

  @Override
  public int getType() {
    if (!open) {
      return type;
    }
    return switch (scope.meaningOf(text, sourceIndex)) {
      case TYPE, VECTOR_TYPE -> OpenClParser.TYPE_NAME;
      case VALUE -> OpenClParser.NAME;
      case UNDECLARED -> undeclaredType();
    };
  }

  private int undeclaredType() {
    int soft = Keywords.softTypeOf(text);
    if (soft != Keywords.NONE && (beforeWord || soft != OpenClParser.MODIFIER)) {
      return soft;
    }
    // Two words in a row are a declaration, so the first is a type that the device brings.
    return beforeWord ? OpenClParser.TYPE_NAME : OpenClParser.NAME;
  }

  void settle() {
    if (open) {
      namesVector = scope.meaningOf(text, sourceIndex) == Meaning.VECTOR_TYPE;
      type = getType();
      open = false;
    }
  }
}
