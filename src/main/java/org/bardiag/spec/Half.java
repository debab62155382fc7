package org.bardiag.spec;

/** IEEE 754 binary16, which Java 17 lacks. */
final class Half {
  static final double MAX_VALUE = 65504;

  private static final int INFINITY = 0x7c00;
  private static final int NAN = 0x7e00;
  private static final int MIN_EXPONENT = -14;
  private static final int FRACTION_BITS = 10;

  private Half() {}

  /** The bits of the nearest half, with ties to even. */
  static int bits(double value) {
    if (Double.isNaN(value)) {
      return NAN;
    }
    int sign = (int) (Double.doubleToRawLongBits(value) >>> 48) & 0x8000;
    int exponent = Math.max(Math.getExponent(value), MIN_EXPONENT);
    if (exponent > 15) {
      return sign | INFINITY;
    }
    // The significand's leading bit, and a carry out of rounding, both add to the exponent field.
    int significand = (int) Math.rint(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
    return sign | (((exponent - MIN_EXPONENT) << FRACTION_BITS) + significand);
  }

  static boolean isInfinite(long bits) {
    return (bits & 0x7fff) == INFINITY;
  }
}
