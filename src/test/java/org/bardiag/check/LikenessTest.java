package org.bardiag.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.junit.jupiter.api.Test;

class LikenessTest {
  @Test
  void paddingDoesNotCount() {
    Struct pair = new Struct("pair", false);
    pair.define(
        List.of(new Struct.Member("a", Scalar.CHAR, 1), new Struct.Member("b", Scalar.INT, 4)), 1);

    assertEquals(Likeness.PADDING, judge(pair, 8, 1, 1, 2));
    assertEquals(Likeness.DIFFERENT, judge(pair, 12, 0, 1, 2));
    assertEquals(Likeness.PADDING, judge(new Type.Vector(Scalar.FLOAT, 3), 28, 0, 1, 2));
    assertEquals(Likeness.DIFFERENT, judge(new Type.Vector(Scalar.FLOAT, 3), 24, 0, 1, 2));
  }

  @Test
  void onlyFloatsMayRound() {
    assertEquals(Likeness.ROUNDING, judge(Scalar.FLOAT, 0, 0, 1, Math.nextUp(1f)));
    assertEquals(Likeness.DIFFERENT, judge(Scalar.INT, 0, 0, 1, Math.nextUp(1f)));
    assertEquals(Likeness.DIFFERENT, judge(Scalar.FLOAT, 0, 3, 1, Float.POSITIVE_INFINITY));
    assertEquals(Likeness.DIFFERENT, judge(Scalar.FLOAT, 0, 3, 1, Float.NaN));
  }

  private static Likeness judge(Type element, long offset, int at, float left, float right) {
    return Likeness.of(element, offset, bytes(left), bytes(right), at);
  }

  private static ByteBuffer bytes(float value) {
    return ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putFloat(0, value);
  }
}
