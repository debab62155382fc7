package org.bardiag.rewrite;

import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/** Writes types as source. */
final class TypeText {
  private TypeText() {}

  /** A declaration of {@code declarator} with that type; each qualifier ends in a space. */
  static String declare(Type type, String qualifiers, String declarator) {
    if (type instanceof Type.Pointer pointer) {
      String own = "*" + qualifiers + declarator;
      return declare(
          pointer.target(),
          pointer.space().prefix() + (pointer.toConst() ? "const " : ""),
          pointer.target() instanceof Type.Array ? "(" + own + ")" : own);
    } else if (type instanceof Type.Array array) {
      return declare(array.element(), qualifiers, declarator + "[" + array.length() + "]");
    }
    return qualifiers + (type.equals(Type.Opaque.EVENT) ? "@_event" : type) + " " + declarator;
  }

  /** An initialiser that keeps a variable defined while its item is off. */
  static String zero(Type type) {
    boolean composite = type instanceof Struct || type instanceof Type.Opaque;
    return composite && !type.equals(Type.Opaque.EVENT) && !type.equals(Type.Opaque.UNKNOWN)
        ? ""
        : " = 0";
  }
}
