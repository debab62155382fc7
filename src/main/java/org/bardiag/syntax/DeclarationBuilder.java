package org.bardiag.syntax;

import static org.bardiag.syntax.GrammarToken.indexOf;
import static org.bardiag.syntax.GrammarToken.spanOf;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.bardiag.syntax.Declarator.Derivation;
import org.bardiag.syntax.Specifiers.Attribute;
import org.bardiag.syntax.grammar.OpenClParser;
import org.bardiag.syntax.grammar.OpenClParser.AttributeContext;
import org.bardiag.syntax.grammar.OpenClParser.DeclaratorContext;
import org.bardiag.syntax.grammar.OpenClParser.InitDeclaratorContext;
import org.bardiag.syntax.grammar.OpenClParser.ModifierContext;
import org.bardiag.syntax.grammar.OpenClParser.SpecifiersContext;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of declarations into nodes. */
final class DeclarationBuilder {
  private DeclarationBuilder() {}

  static Declaration external(OpenClParser.ExternalContext rule, Span span) {
    return declaration(span, rule.specifiers(), rule.initDeclarator());
  }

  static Declaration declaration(OpenClParser.DeclarationContext rule) {
    return declaration(spanOf(rule), rule.specifiers(), rule.initDeclarator());
  }

  private static Declaration declaration(
      Span span, SpecifiersContext specifiers, List<InitDeclaratorContext> items) {
    List<Declarator> declarators = new ArrayList<>();
    for (InitDeclaratorContext item : items) {
      Expr initializer =
          item.initializer() == null ? null : ExpressionBuilder.initializer(item.initializer());
      declarators.add(declarator(spanOf(item), item.declarator(), initializer));
    }
    return new Declaration(span, specifiers(specifiers), declarators);
  }

  static Declaration typeName(OpenClParser.TypeNameContext rule) {
    Declarator declarator = declarator(spanOf(rule.declarator()), rule.declarator(), null);
    return new Declaration(spanOf(rule), specifiers(rule.specifiers()), List.of(declarator));
  }

  static List<ModifierContext> modifiers(SpecifiersContext rule) {
    List<ModifierContext> all = new ArrayList<>(rule.modifier());
    if (rule.baseType() != null) {
      all.addAll(rule.baseType().modifier());
    }
    return all;
  }

  private static Specifiers specifiers(SpecifiersContext rule) {
    List<Word> keywords = new ArrayList<>();
    List<Attribute> attributes = new ArrayList<>();
    addModifiers(modifiers(rule), keywords, attributes);
    OpenClParser.BaseTypeContext type = rule.baseType();
    Specifiers.Base base = null;
    if (type != null) {
      for (TerminalNode basic : type.BASIC_TYPE()) {
        keywords.add(keyword(basic.getSymbol()));
      }
      if (type.TYPE_NAME() != null) {
        int token = indexOf(type.getStart());
        base = new Specifiers.Named(new Span(token, token + 1), type.getStart().getText());
      } else if (type.tagged() != null) {
        addAttributes(type.tagged().attribute(), attributes);
        base = tagged(type.tagged());
      } else if (type.typeOf() != null) {
        OpenClParser.TypeOfContext typeOf = type.typeOf();
        Expr operand =
            typeOf.typeName() != null
                ? ExpressionBuilder.typeOperand(typeOf.typeName())
                : ExpressionBuilder.expression(typeOf.expression());
        base = new Specifiers.TypeOf(spanOf(typeOf), operand);
      }
    }
    return new Specifiers(spanOf(rule), keywords, attributes, base);
  }

  private static void addModifiers(
      List<ModifierContext> modifiers, List<Word> keywords, List<Attribute> attributes) {
    for (ModifierContext modifier : modifiers) {
      if (modifier.attribute() == null) {
        keywords.add(keyword(modifier.getStart()));
      } else {
        addAttributes(List.of(modifier.attribute()), attributes);
      }
    }
  }

  private static void addAttributes(List<AttributeContext> rules, List<Attribute> attributes) {
    for (AttributeContext rule : rules) {
      if (rule.arguments() != null) {
        attributes.add(
            new Attribute(spanOf(rule), "aligned", ExpressionBuilder.arguments(rule.arguments())));
      }
      for (OpenClParser.AttributeItemContext item : rule.attributeItem()) {
        List<Expr> arguments =
            item.arguments() == null ? List.of() : ExpressionBuilder.arguments(item.arguments());
        attributes.add(new Attribute(spanOf(rule), keyword(item.getStart()).text(), arguments));
      }
    }
  }

  private static Word keyword(Token token) {
    return new Word(indexOf(token), Keywords.plain(token.getText()));
  }

  private static Specifiers.Tagged tagged(OpenClParser.TaggedContext rule) {
    List<Declaration> members = new ArrayList<>();
    List<Specifiers.Enumerator> enumerators = new ArrayList<>();
    Span body = null;
    if (rule.members() != null) {
      body = spanOf(rule.members());
      for (OpenClParser.DeclarationContext member : rule.members().declaration()) {
        members.add(declaration(member));
      }
    } else if (rule.enumerators() != null) {
      body = spanOf(rule.enumerators());
      for (OpenClParser.EnumeratorContext item : rule.enumerators().enumerator()) {
        Expr value =
            item.conditional() == null ? null : ExpressionBuilder.conditional(item.conditional());
        enumerators.add(new Specifiers.Enumerator(spanOf(item), item.name().getText(), value));
      }
    }
    String tag = rule.name() == null ? "" : rule.name().getText();
    return new Specifiers.Tagged(
        spanOf(rule), rule.getStart().getText(), tag, body, members, enumerators);
  }

  private static Declarator declarator(
      Span span, DeclaratorContext outermost, @Nullable Expr initializer) {
    List<Derivation> derivations = new ArrayList<>();
    List<Attribute> attributes = new ArrayList<>();
    Word name = null;
    for (DeclaratorContext rule = outermost; rule != null; rule = rule.declarator()) {
      for (OpenClParser.PointerContext pointer : rule.pointer()) {
        List<Word> qualifiers = new ArrayList<>();
        addModifiers(pointer.modifier(), qualifiers, attributes);
        derivations.add(new Declarator.PointerTo(spanOf(pointer), qualifiers));
      }
      List<OpenClParser.SuffixContext> suffixes = rule.suffix();
      for (int i = suffixes.size() - 1; i >= 0; i--) {
        derivations.add(suffix(suffixes.get(i)));
      }
      addAttributes(rule.attribute(), attributes);
      if (rule.name() != null) {
        name = new Word(indexOf(rule.name().getStart()), rule.name().getText());
      }
    }
    return new Declarator(span, spanOf(outermost), name, derivations, attributes, initializer);
  }

  static Derivation suffix(OpenClParser.SuffixContext rule) {
    if (!rule.getStart().getText().equals("(")) {
      Expr length =
          rule.assignment() == null ? null : ExpressionBuilder.assignment(rule.assignment());
      return new Declarator.ArrayOf(spanOf(rule), length);
    }
    List<Declaration> parameters = new ArrayList<>();
    for (OpenClParser.TypeNameContext parameter : rule.typeName()) {
      Declaration built = typeName(parameter);
      if (!built.specifiers().has("void") || !built.first().derivations().isEmpty()) {
        parameters.add(built);
      }
    }
    return new Declarator.FunctionOf(spanOf(rule), parameters);
  }
}
