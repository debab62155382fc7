package org.bardiag.flow;

import org.bardiag.syntax.Expr;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A variable of ours, which holds a part of an expression across a barrier. One of type {@code
 * void} holds nothing and is not declared. Compared by identity.
 *
 * @param number unique in its function
 * @param slot continues the numbering of the user's variables
 * @param like an expression of the same type, for when we cannot name that
 */
public record Temp(int number, int slot, Type type, @Nullable Expr like) {
  public boolean isVoid() {
    return type instanceof Type.Opaque opaque && opaque.name().equals("void");
  }
}
