package org.bardiag.syntax;

import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.bardiag.syntax.TypeNames.Meaning;
import org.bardiag.syntax.grammar.OpenClParser;
import org.bardiag.syntax.grammar.OpenClParser.DeclaratorContext;
import org.bardiag.syntax.grammar.OpenClParser.SpecifiersContext;

/** Follows the parser, and keeps the type names in scope up to date for the tokens ahead of it. */
final class ScopeTracker implements ParseTreeListener {
  /** The depth of grammar rules; a parenthesis takes five and a block three. */
  private static final int MAX_DEPTH = 20_000;

  private TypeNames names;
  private int depth;

  ScopeTracker(TypeNames names) {
    this.names = names;
  }

  Meaning meaningOf(String name, int token) {
    return names.meaningOf(name, token);
  }

  @Override
  public void enterEveryRule(ParserRuleContext rule) {
    if (++depth > MAX_DEPTH) {
      throw Limits.tooDeep(((GrammarToken) rule.getStart()).source());
    }
    if (opensScope(rule)) {
      names = new TypeNames(names);
    }
  }

  @Override
  public void exitEveryRule(ParserRuleContext rule) {
    depth--;
    if (rule.exception != null) {
      return;
    }
    if (opensScope(rule)) {
      names = names.outer();
    } else if (rule instanceof OpenClParser.EnumeratorContext enumerator) {
      declare(enumerator.getStart(), Meaning.VALUE);
    } else if (rule instanceof DeclaratorContext declarator
        && rule.getParent() instanceof OpenClParser.InitDeclaratorContext item
        && !(item.getParent().getParent() instanceof OpenClParser.MembersContext)) {
      declare(item.getParent().getRuleContext(SpecifiersContext.class, 0), declarator);
    }
  }

  private static boolean opensScope(ParserRuleContext rule) {
    return rule instanceof OpenClParser.BlockContext || rule instanceof OpenClParser.LoopContext;
  }

  private void declare(SpecifiersContext specifiers, DeclaratorContext declarator) {
    DeclaratorContext inner = declarator;
    while (inner.declarator() != null) {
      inner = inner.declarator();
    }
    if (inner.name() == null) {
      return;
    }
    Meaning meaning = Meaning.VALUE;
    if (isTypedef(specifiers)) {
      boolean vector = declarator.getChildCount() == 1 && namesVector(specifiers);
      meaning = vector ? Meaning.VECTOR_TYPE : Meaning.TYPE;
    }
    declare(inner.name().getStart(), meaning);
  }

  private void declare(org.antlr.v4.runtime.Token name, Meaning meaning) {
    names.declare(name.getText(), meaning, GrammarToken.indexOf(name));
  }

  private static boolean isTypedef(SpecifiersContext specifiers) {
    for (OpenClParser.ModifierContext modifier : DeclarationBuilder.modifiers(specifiers)) {
      if (modifier.getStart().getText().equals("typedef")) {
        return true;
      }
    }
    return false;
  }

  static boolean namesVector(SpecifiersContext specifiers) {
    return specifiers.baseType() != null
        && ((GrammarToken) specifiers.baseType().getStart()).namesVector();
  }

  @Override
  public void visitTerminal(TerminalNode node) {
    if (node.getSymbol() instanceof GrammarToken token) {
      token.settle();
    }
  }

  @Override
  public void visitErrorNode(ErrorNode node) {
    // The parser gives up at the first error.
  }
}
