package org.bardiag.syntax;

import java.util.List;
import java.util.function.Consumer;

/** A piece of the syntax tree. */
public interface Node {
  Span span();

  /** The nodes directly inside this one, in source order. */
  default List<? extends Node> children() {
    return List.of();
  }

  /** Visits this node and then all below it, in source order. */
  default void forEach(Consumer<Node> visitor) {
    visitor.accept(this);
    for (Node child : children()) {
      child.forEach(visitor);
    }
  }
}
