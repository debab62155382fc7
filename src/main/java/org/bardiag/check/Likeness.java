package org.bardiag.check;

import java.nio.ByteBuffer;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/** What a byte that differs between two runs of one kernel means. */
enum Likeness {
  /** Nothing: it lies in a struct's padding or the fourth component of a three-wide vector. */
  PADDING,
  /** The compiler has fused or ordered floating-point operations differently. */
  ROUNDING,
  DIFFERENT;

  private static final double FLOAT_TOLERANCE = 1e-5;
  private static final double DOUBLE_TOLERANCE = 1e-13;

  /**
   * Judges byte {@code at} of two little-endian pieces that start at {@code offset} in an array.
   */
  static Likeness of(Type element, long offset, ByteBuffer left, ByteBuffer right, int at) {
    Type leaf = element.size() > 0 ? leaf(element, (offset + at) % element.size()) : Scalar.UCHAR;
    int start = at - at % (int) Math.max(1, leaf.size());
    boolean whole = start + leaf.size() <= left.limit();
    if (whole && leaf.equals(Scalar.FLOAT)) {
      return of(left.getFloat(start), right.getFloat(start), FLOAT_TOLERANCE);
    }
    if (whole && leaf.equals(Scalar.DOUBLE)) {
      return of(left.getDouble(start), right.getDouble(start), DOUBLE_TOLERANCE);
    }
    return leaf.equals(Type.Opaque.VOID) ? PADDING : DIFFERENT;
  }

  private static Likeness of(double left, double right, double tolerance) {
    boolean close = Math.abs(left - right) <= tolerance * Math.min(Math.abs(left), Math.abs(right));
    return close || (Double.isNaN(left) && Double.isNaN(right)) ? ROUNDING : DIFFERENT;
  }

  /** The innermost type that holds a byte; void for padding. */
  private static Type leaf(Type type, long offset) {
    if (type instanceof Type.Vector vector) {
      return offset < vector.width() * vector.element().size()
          ? vector.element()
          : Type.Opaque.VOID;
    }
    if (type instanceof Type.Array array) {
      return leaf(array.element(), offset % array.element().size());
    }
    if (type instanceof Struct struct && !struct.isUnion()) {
      for (Struct.Field field : struct.fields()) {
        if (offset >= field.offset() && offset < field.offset() + field.type().size()) {
          return leaf(field.type(), offset - field.offset());
        }
      }
      return Type.Opaque.VOID;
    }
    return type;
  }
}
