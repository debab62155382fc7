package org.bardiag.uniformity;

import org.bardiag.syntax.Expr;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Type;

/**
 * A read that all items make from one address. Compared by identity.
 *
 * @param read the whole expression that reads
 * @param location the object that is read or, if {@code isPointer}, a pointer to it
 * @param type the object's type
 * @param component the one component that is read of a vector, or -1 for the whole object
 */
public record Watch(
    Expr read, Expr location, boolean isPointer, Type type, AddressSpace space, int component) {}
