package org.bardiag.flow;

import org.bardiag.syntax.Node;
import org.jspecify.annotations.Nullable;

/** An {@code if}, {@code switch}, loop or short-circuit operator, and those around it. */
public record Enclosing(Node construct, @Nullable Enclosing outer) {}
