package org.bardiag.spec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Turns a spec's numbers into OpenCL scalars, exactly or not at all. */
final class Numbers {
  /** More digits than any integer type holds, and few enough to convert at once. */
  private static final int MAX_DIGITS = 40;

  private static final int DIGITS_THAT_FIT_A_LONG = 18;

  private Numbers() {}

  /** The value as the low bits of a long. */
  static long bits(Json value, Scalar type) {
    if (!type.isFloating()) {
      return integer(value, type).longValue();
    }
    double real = real(value, type);
    // Rounding twice, through a double, is now and then wrong in the last bit.
    return type == Scalar.FLOAT && Double.isFinite(real)
        ? Float.floatToRawIntBits(Float.parseFloat(value.text()))
        : bits(real, type);
  }

  static long bits(double value, Scalar type) {
    if (type == Scalar.FLOAT) {
      return Float.floatToRawIntBits((float) value);
    }
    return type == Scalar.HALF ? Half.bits(value) : Double.doubleToRawLongBits(value);
  }

  static void put(ByteBuffer target, int offset, Scalar type, long bits) {
    switch ((int) type.size()) {
      case 1 -> target.put(offset, (byte) bits);
      case 2 -> target.putShort(offset, (short) bits);
      case 4 -> target.putInt(offset, (int) bits);
      default -> target.putLong(offset, bits);
    }
  }

  static BigInteger get(ByteBuffer source, int offset, Scalar type) {
    long bits =
        switch ((int) type.size()) {
          case 1 -> source.get(offset);
          case 2 -> source.getShort(offset);
          case 4 -> source.getInt(offset);
          default -> source.getLong(offset);
        };
    return type.isUnsigned() ? BigInteger.valueOf(bits).and(max(type)) : BigInteger.valueOf(bits);
  }

  /** The components of an integer or integer vector; none for any other type. */
  static List<BigInteger> integers(ByteBuffer value, Type type) {
    Scalar scalar = Values.scalarOf(type);
    List<BigInteger> components = new ArrayList<>();
    ByteBuffer bytes = value.slice().order(ByteOrder.LITTLE_ENDIAN);
    int width = type instanceof Type.Vector vector ? vector.width() : 1;
    for (int i = 0; scalar != null && !scalar.isFloating() && i < width; i++) {
      components.add(get(bytes, i * (int) scalar.size(), scalar));
    }
    return components;
  }

  /** A value that the integer type can hold. A hexadecimal string gives the type's bits. */
  static BigInteger integer(Json value, Scalar type) {
    if (type == Scalar.BOOL && value.is(Json.Kind.BOOLEAN)) {
      return value.text().equals("true") ? BigInteger.ONE : BigInteger.ZERO;
    }
    BigInteger integer = value.is(Json.Kind.STRING) ? quoted(value, type) : plain(value);
    if (integer == null) {
      integer = whole(value, "a whole number (" + type + ")");
    }
    if (!fits(integer, type)) {
      throw value.error(Json.excerpt(value.text()) + " is out of range; use " + rangeOf(type));
    }
    return integer;
  }

  private static BigInteger quoted(Json value, Scalar type) {
    String text = value.text().toLowerCase(Locale.ROOT);
    if (text.length() < MAX_DIGITS) {
      if (text.length() > 2
          && text.startsWith("0x")
          && StringUtils.containsOnly(text.substring(2), "0123456789abcdef")) {
        BigInteger bits = new BigInteger(text.substring(2), 16);
        int width = (int) type.size() * Byte.SIZE;
        boolean negative = !type.isUnsigned() && bits.bitLength() == width;
        return negative ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
      }
      // Many JSON writers can keep 64 bits only in a string.
      if (type.size() == Long.BYTES
          && StringUtils.isNumeric(text.substring(text.startsWith("-") ? 1 : 0))) {
        return new BigInteger(text);
      }
    }
    throw value.unexpected("a whole number (" + type + "), without quotes");
  }

  /** The quick way, for the millions of short numbers that an inline array may hold. */
  private static @Nullable BigInteger plain(Json value) {
    String text = value.text();
    boolean plain = value.is(Json.Kind.NUMBER) && text.length() <= DIGITS_THAT_FIT_A_LONG;
    for (int i = text.startsWith("-") ? 1 : 0; plain && i < text.length(); i++) {
      plain = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return plain ? BigInteger.valueOf(Long.parseLong(text)) : null;
  }

  static BigInteger whole(Json value, String wanted) {
    String text = value.expect(Json.Kind.NUMBER, wanted).text();
    BigDecimal exact;
    try {
      exact = new BigDecimal(text).stripTrailingZeros();
    } catch (NumberFormatException | ArithmeticException e) {
      throw value.unexpected(wanted);
    }
    if (exact.scale() > 0) {
      throw value.unexpected(wanted);
    }
    if ((long) exact.precision() - exact.scale() > MAX_DIGITS) {
      throw value.error(Json.excerpt(text) + " is out of range; use a smaller number");
    }
    return exact.toBigInteger();
  }

  /** A size or an offset. */
  static long size(Json value, long least) {
    BigInteger size = whole(value, "a whole number of at least " + least);
    if (size.compareTo(BigInteger.valueOf(least)) < 0) {
      throw value.error(size + " is out of range; use at least " + least);
    }
    if (!fits(size, Scalar.LONG)) {
      throw value.error(size + " is out of range; use a smaller size");
    }
    return size.longValue();
  }

  /** A value that the floating type can hold, NaN and the infinities included. */
  static double real(Json value, Scalar type) {
    String text = value.text();
    if (isNonFinite(text)) {
      if (text.equalsIgnoreCase("nan")) {
        return Double.NaN;
      }
      return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    if (!value.is(Json.Kind.NUMBER)) {
      throw value.unexpected("a number (" + type + ")");
    }
    double real = Double.parseDouble(text);
    if (!fits(real, type)) {
      throw value.error(
          Json.excerpt(text) + " is out of range; use " + rangeOf(type) + ", or \"Infinity\"");
    }
    return real;
  }

  static boolean isNonFinite(String text) {
    if (text.isEmpty() || !Character.isLetter(text.charAt(text.length() - 1))) {
      return false;
    }
    String word = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
    return text.equalsIgnoreCase("nan")
        || word.equalsIgnoreCase("inf")
        || word.equalsIgnoreCase("infinity");
  }

  static boolean fits(BigInteger value, Scalar type) {
    int bits = valueBits(type);
    return value.bitLength() <= bits && (value.signum() >= 0 || !type.isUnsigned());
  }

  static boolean fits(double value, Scalar type) {
    if (type == Scalar.HALF) {
      return !Half.isInfinite(Half.bits(value));
    }
    return type == Scalar.FLOAT ? Float.isFinite((float) value) : Double.isFinite(value);
  }

  static BigInteger max(Scalar type) {
    return BigInteger.ONE.shiftLeft(valueBits(type)).subtract(BigInteger.ONE);
  }

  private static int valueBits(Scalar type) {
    return type == Scalar.BOOL ? 1 : (int) type.size() * Byte.SIZE - (type.isUnsigned() ? 0 : 1);
  }

  static String rangeOf(Scalar type) {
    if (type.isFloating()) {
      String max =
          switch (type) {
            case HALF -> String.valueOf((int) Half.MAX_VALUE);
            case FLOAT -> String.valueOf(Float.MAX_VALUE);
            default -> String.valueOf(Double.MAX_VALUE);
          };
      return "-" + max + " to " + max + " for " + type;
    }
    return (type.isUnsigned() ? BigInteger.ZERO : max(type).not())
        + " to "
        + max(type)
        + " for "
        + type;
  }
}
