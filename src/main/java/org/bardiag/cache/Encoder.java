package org.bardiag.cache;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Writes values for a {@link Decoder}. A string that repeats is written once. */
public final class Encoder {
  /** A number takes seven bits of each byte; the eighth says that more follow. */
  static final int DIGIT_BITS = 7;

  static final int MORE = 1 << DIGIT_BITS;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Map<String, Integer> strings = new HashMap<>();

  public Encoder putLong(long value) {
    long rest = value;
    for (; rest >>> DIGIT_BITS != 0; rest >>>= DIGIT_BITS) {
      bytes.write((int) rest | MORE);
    }
    bytes.write((int) rest);
    return this;
  }

  public Encoder putBoolean(boolean value) {
    return putLong(value ? 1 : 0);
  }

  public Encoder putEnum(Enum<?> value) {
    return putString(value.name());
  }

  public Encoder putString(String text) {
    Integer known = strings.putIfAbsent(text, strings.size());
    return known != null
        ? putLong(known)
        : putLong(strings.size() - 1L).putBytes(text.getBytes(StandardCharsets.UTF_8));
  }

  public Encoder putBytes(byte[] value) {
    putLong(value.length).bytes.writeBytes(value);
    return this;
  }

  public <T> Encoder putList(Collection<T> values, Consumer<T> putOne) {
    putLong(values.size());
    values.forEach(putOne);
    return this;
  }

  public byte[] toBytes() {
    return bytes.toByteArray();
  }
}
