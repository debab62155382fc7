package org.bardiag.uniformity;

import org.bardiag.analysis.Symbol;
import org.bardiag.syntax.Expr;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A read that all items make from one address. Compared by identity.
 *
 * @param read the whole expression that reads
 * @param location the expression that leads to the object, as {@code route} says
 * @param type the object's type
 * @param component the one component that is read of a vector, or -1 for the whole object
 * @param variable the variable that the object is a part of, or null if a pointer leads to it
 */
public record Watch(
    Expr read,
    Expr location,
    Route route,
    Type type,
    AddressSpace space,
    int component,
    @Nullable Symbol variable) {

  /** What a watch's location is. */
  public enum Route {
    OBJECT,
    POINTER,
    /** A call such as {@code vload4(offset, pointer)}; the object is an array of what it loads. */
    VECTOR_LOAD
  }
}
