package org.bardiag.analysis;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** The types and values of literals. */
final class Literals {
  private Literals() {}

  static Type typeOf(String literal) {
    if (literal.endsWith("\"")) {
      return new Type.Pointer(Scalar.CHAR, AddressSpace.CONSTANT, false);
    }
    if (literal.endsWith("'")) {
      return Scalar.INT;
    }
    String text = literal.toLowerCase(Locale.ROOT);
    Long value = valueOf(text);
    if (value == null) {
      return text.endsWith("f") ? Scalar.FLOAT : text.endsWith("h") ? Scalar.HALF : Scalar.DOUBLE;
    }
    if (text.contains("ll")) {
      return Type.Opaque.UNKNOWN;
    }
    boolean unsigned = text.contains("u");
    if (!text.contains("l") && value >>> 32 == 0) {
      if (!unsigned && value <= Integer.MAX_VALUE) {
        return Scalar.INT;
      }
      if (unsigned || text.startsWith("0")) {
        return Scalar.UINT;
      }
    }
    return unsigned || value < 0 ? Scalar.ULONG : Scalar.LONG;
  }

  /** The value of an integer literal or a plain character, else null. */
  static @Nullable Long valueOf(String literal) {
    if (literal.length() == 3 && literal.startsWith("'")) {
      return (long) literal.charAt(1);
    }
    String digits = StringUtils.stripEnd(literal.toLowerCase(Locale.ROOT), "ul");
    int radix =
        digits.startsWith("0x")
            ? 16
            : digits.startsWith("0b") ? 2 : digits.startsWith("0") ? 8 : 10;
    if (radix != 16 && !StringUtils.containsOnly(digits, "0123456789b")) {
      return null;
    }
    try {
      return Long.parseUnsignedLong(
          radix == 16 || radix == 2 ? digits.substring(2) : digits, radix);
    } catch (NumberFormatException notAnInteger) {
      return null;
    }
  }
}
