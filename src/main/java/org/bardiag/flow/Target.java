package org.bardiag.flow;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A place where items resume. */
public final class Target {
  private final List<Jump> jumps = new ArrayList<>();

  Target() {}

  /** The jumps that lead here. */
  public List<Jump> jumps() {
    return jumps;
  }

  Jump newJump(Node origin, @Nullable Enclosing tests) {
    Jump jump = new Jump(this, origin, tests);
    jumps.add(jump);
    return jump;
  }
}
