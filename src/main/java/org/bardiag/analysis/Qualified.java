package org.bardiag.analysis;

import java.util.Set;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Type;

/**
 * The type of an object or expression, with its qualifiers.
 *
 * @param constTokens the {@code const} keywords that forbid assigning to the object or to a part of
 *     it, wherever they stand: in its declaration, in typedefs or on members
 * @param alignment what a typedef's attribute asks for, or 0
 */
public record Qualified(
    Type type, AddressSpace space, boolean isConst, Set<Integer> constTokens, int alignment) {

  static Qualified of(Type type) {
    return in(type, AddressSpace.UNQUALIFIED, false);
  }

  static Qualified in(Type type, AddressSpace space, boolean isConst) {
    return new Qualified(type, space, isConst, Set.of(), 0);
  }

  Qualified with(Type other) {
    return new Qualified(other, space, isConst, constTokens, alignment);
  }

  Qualified with(AddressSpace other) {
    return new Qualified(type, other, isConst, constTokens, alignment);
  }

  /** The type of the object's value, in which an array is a pointer to its first element. */
  public Type value() {
    return type instanceof Type.Array array
        ? new Type.Pointer(array.element(), space, isConst)
        : type;
  }
}
