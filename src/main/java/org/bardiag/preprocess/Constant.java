package org.bardiag.preprocess;

import java.math.BigInteger;
import java.util.Locale;

/** A value in an {@code #if}. OpenCL compilers compute these in 128 bits, where C's use 64. */
record Constant(BigInteger value, boolean unsigned) {
  private static final int BITS = 128;
  private static final BigInteger MODULUS = BigInteger.ONE.shiftLeft(BITS);

  Constant {
    if (value.bitLength() >= BITS || (unsigned && value.signum() < 0)) {
      value = value.mod(MODULUS);
      value = !unsigned && value.testBit(BITS - 1) ? value.subtract(MODULUS) : value;
    }
  }

  static Constant of(boolean truth) {
    return new Constant(truth ? BigInteger.ONE : BigInteger.ZERO, false);
  }

  static Constant ofNumber(Token token) {
    String text = token.text().toLowerCase(Locale.ROOT);
    int end = text.length();
    while (end > text.length() - 3 && "ul".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : 10;
    String digits = text.substring(radix == 10 ? 0 : 2, end);
    radix = radix == 10 && text.startsWith("0") ? 8 : radix;
    if (digits.length() <= BITS && Character.digit(text.charAt(end - 1), radix) >= 0) {
      try {
        BigInteger value = new BigInteger(digits, radix);
        return new Constant(value, text.indexOf('u', end) >= 0 || value.bitLength() >= BITS);
      } catch (NumberFormatException e) {
        // Reported below, as other malformed numbers are.
      }
    }
    throw token.error("'" + token + "' is not an integer that a condition can use");
  }

  static Constant ofCharacter(Token token) {
    String text = token.text();
    int start = text.indexOf('\'') + 1;
    int at = start;
    int value = 0;
    int count = 0;
    while (at < text.length() - 1) {
      int code = text.charAt(at++);
      if (code == '\\') {
        boolean hex = text.charAt(at) == 'x';
        int radix = hex ? 16 : 8;
        at += hex ? 1 : 0;
        int first = at;
        code = 0;
        while (Character.digit(text.charAt(at), radix) >= 0 && (hex || at < first + 3)) {
          code = code * radix + Character.digit(text.charAt(at++), radix);
        }
        if (at == first && !hex) {
          int named = "abtnvfr".indexOf(text.charAt(at));
          code = named >= 0 ? 7 + named : text.charAt(at);
          at++;
        }
      }
      value = (value << 8) | code;
      count++;
    }
    if (count == 0) {
      throw token.error("this character constant is empty");
    }
    return new Constant(BigInteger.valueOf(count == 1 && start == 1 ? (byte) value : value), false);
  }

  boolean isTrue() {
    return value.signum() != 0;
  }

  Constant unary(String operator) {
    return switch (operator) {
      case "-" -> new Constant(value.negate(), unsigned);
      case "~" -> new Constant(value.not(), unsigned);
      case "!" -> of(!isTrue());
      default -> this;
    };
  }

  /** Division by zero gives zero: the caller rejects it where it is evaluated. */
  Constant binary(String operator, Constant right) {
    boolean either = unsigned || right.unsigned;
    BigInteger a = new Constant(value, either).value;
    BigInteger b = new Constant(right.value, either).value;
    return switch (operator) {
      case "*" -> new Constant(a.multiply(b), either);
      case "/" -> new Constant(right.isTrue() ? a.divide(b) : b, either);
      case "%" -> new Constant(right.isTrue() ? a.remainder(b) : b, either);
      case "+" -> new Constant(a.add(b), either);
      case "-" -> new Constant(a.subtract(b), either);
      case "<<" -> new Constant(value.shiftLeft(right.shiftCount(BITS)), unsigned);
      case ">>" -> new Constant(value.shiftRight(right.shiftCount(BITS - 1)), unsigned);
      case "<" -> of(a.compareTo(b) < 0);
      case "<=" -> of(a.compareTo(b) <= 0);
      case ">" -> of(a.compareTo(b) > 0);
      case ">=" -> of(a.compareTo(b) >= 0);
      case "==" -> of(a.equals(b));
      case "!=" -> of(!a.equals(b));
      case "&" -> new Constant(a.and(b), either);
      case "^" -> new Constant(a.xor(b), either);
      case "|" -> new Constant(a.or(b), either);
      case "&&" -> of(isTrue() && right.isTrue());
      case "||" -> of(isTrue() || right.isTrue());
      default -> right;
    };
  }

  private int shiftCount(int most) {
    return value.signum() < 0 ? most : value.min(BigInteger.valueOf(most)).intValue();
  }
}
