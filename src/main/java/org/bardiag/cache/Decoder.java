package org.bardiag.cache;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what an {@link Encoder} wrote. */
public final class Decoder {
  private final byte[] bytes;
  private final List<String> strings = new ArrayList<>();
  private int next;

  public Decoder(byte[] bytes) {
    this.bytes = bytes;
  }

  public long getLong() {
    long value = 0;
    for (int shift = 0; ; shift += Encoder.DIGIT_BITS) {
      int digit = bytes[next++];
      value |= (long) (digit & (Encoder.MORE - 1)) << shift;
      if ((digit & Encoder.MORE) == 0) {
        return value;
      }
    }
  }

  public int getInt() {
    return (int) getLong();
  }

  public boolean getBoolean() {
    return getLong() != 0;
  }

  public String getString() {
    int index = getInt();
    if (index == strings.size()) {
      strings.add(new String(getBytes(), StandardCharsets.UTF_8));
    }
    return strings.get(index);
  }

  public byte[] getBytes() {
    int length = getInt();
    next += length;
    return Arrays.copyOfRange(bytes, next - length, next);
  }

  public <T> List<T> getList(Supplier<T> getOne) {
    List<T> values = new ArrayList<>();
    for (int left = getInt(); left > 0; left--) {
      values.add(getOne.get());
    }
    return List.copyOf(values);
  }
}
