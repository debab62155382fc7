package org.bardiag.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds lists of children. */
final class Nodes {
  private Nodes() {}

  static List<Node> present(@Nullable Node... nodes) {
    List<Node> present = new ArrayList<>(nodes.length);
    for (Node node : nodes) {
      if (node != null) {
        present.add(node);
      }
    }
    return present;
  }

  static List<Node> join(List<? extends Node> first, List<? extends Node> second) {
    List<Node> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
