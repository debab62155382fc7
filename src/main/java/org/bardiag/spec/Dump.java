package org.bardiag.spec;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.bardiag.types.Scalar;

/** A buffer that a {@code .sim} file asks to see after the launch. */
public record Dump(String parameter, Scalar type, boolean hex) {
  private static final int DIGITS = 6;

  /** Prints the buffer as {@code oclgrind-kernel} does. */
  public void print(ByteBuffer contents, PrintWriter out) {
    ByteBuffer bytes = contents.slice().order(ByteOrder.LITTLE_ENDIAN);
    out.print("\nArgument '" + parameter + "': " + bytes.remaining() + " bytes\n");
    for (int i = 0; i < bytes.remaining() / type.size(); i++) {
      out.print("  " + parameter + "[" + i + "] = " + element(bytes, i * (int) type.size()) + "\n");
    }
    out.print('\n');
  }

  private String element(ByteBuffer bytes, int at) {
    if (type.isFloating()) {
      return general(type == Scalar.FLOAT ? bytes.getFloat(at) : bytes.getDouble(at));
    }
    BigInteger value = Numbers.get(bytes, at, type);
    return hex
        ? "0x" + HexFormat.of().toHexDigits(value.longValue(), 2 * (int) type.size())
        : value.toString();
  }

  /** C's {@code %g}, which Java's is not. */
  private static String general(double value) {
    String sign = Double.doubleToRawLongBits(value) < 0 ? "-" : "";
    if (!Double.isFinite(value)) {
      return sign + (Double.isNaN(value) ? "nan" : "inf");
    }
    BigDecimal rounded =
        new BigDecimal(Math.abs(value), new MathContext(DIGITS, RoundingMode.HALF_EVEN))
            .stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent >= -4 && exponent < DIGITS) {
      return sign + rounded.toPlainString();
    }
    return sign
        + rounded.scaleByPowerOfTen(-exponent).toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }
}
