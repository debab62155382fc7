package org.bardiag.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One declared name, with its initialiser.
 *
 * @param head the tokens before the initialiser's {@code =}
 * @param derivations what turns the specifiers' type into the name's, in the order they apply
 */
public record Declarator(
    Span span,
    Span head,
    @Nullable Word name,
    List<Derivation> derivations,
    List<Specifiers.Attribute> attributes,
    @Nullable Expr initializer)
    implements Node {

  /** The name, or the empty string. */
  public String text() {
    return name == null ? "" : name.text();
  }

  /** The derivation that says what the name itself is, if there is any. */
  public @Nullable Derivation outermost() {
    return derivations.isEmpty() ? null : derivations.get(derivations.size() - 1);
  }

  @Override
  public List<Node> children() {
    List<Node> children = new ArrayList<>(derivations);
    if (children.size() > 1) {
      children.sort(Comparator.comparingInt(node -> node.span().start()));
    }
    if (initializer != null) {
      children.add(initializer);
    }
    return children;
  }

  /** A step from one type to another. */
  public sealed interface Derivation extends Node {}

  /** {@code *} and the qualifiers of the pointer itself. */
  public record PointerTo(Span span, List<Word> qualifiers) implements Derivation {}

  /** {@code [length]}. */
  public record ArrayOf(Span span, @Nullable Expr length) implements Derivation {
    @Override
    public List<Node> children() {
      return Nodes.present(length);
    }
  }

  /** A parameter list with its parentheses; {@code (void)} has no parameters. */
  public record FunctionOf(Span span, List<Declaration> parameters) implements Derivation {
    @Override
    public List<Declaration> children() {
      return parameters;
    }
  }
}
