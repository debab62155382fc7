package org.bardiag.syntax;

import java.util.List;

/**
 * A declaration, a struct member, a parameter or a type name. It has at least one declarator, which
 * may have no name and no tokens.
 */
public record Declaration(Span span, Specifiers specifiers, List<Declarator> declarators)
    implements Stmt {
  public Declarator first() {
    return declarators.get(0);
  }

  @Override
  public List<Node> children() {
    return Nodes.join(List.of(specifiers), declarators);
  }
}
