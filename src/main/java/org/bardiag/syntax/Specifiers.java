package org.bardiag.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a declaration that its declarators share.
 *
 * @param keywords qualifiers, storage classes and basic types
 * @param base the type, where keywords do not give it
 */
public record Specifiers(
    Span span, List<Word> keywords, List<Attribute> attributes, @Nullable Base base)
    implements Node {

  public boolean has(String keyword) {
    for (Word word : keywords) {
      if (word.text().equals(keyword)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<Node> children() {
    return Nodes.present(base);
  }

  /** One item of an {@code __attribute__}; {@code span} covers all of that attribute. */
  public record Attribute(Span span, String name, List<Expr> arguments) {}

  /** A type that is not spelled by keywords. */
  public sealed interface Base extends Node {}

  /** A typedef's name, or the name of a built-in type such as {@code float4}. */
  public record Named(Span span, String name) implements Base {}

  /** {@code typeof(operand)}. */
  public record TypeOf(Span span, Expr operand) implements Base {
    @Override
    public List<Node> children() {
      return List.of(operand);
    }
  }

  /**
   * A struct, union or enum.
   *
   * @param tag empty if it has none
   * @param body the braces and what they hold, if this is a definition
   */
  public record Tagged(
      Span span,
      String keyword,
      String tag,
      @Nullable Span body,
      List<Declaration> members,
      List<Enumerator> enumerators)
      implements Base {
    @Override
    public List<Node> children() {
      return Nodes.join(members, enumerators);
    }
  }

  /** A constant of an enum. */
  public record Enumerator(Span span, String name, @Nullable Expr value) implements Node {
    @Override
    public List<Node> children() {
      return Nodes.present(value);
    }
  }
}
