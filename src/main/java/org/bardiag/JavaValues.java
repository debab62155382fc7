package org.bardiag;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.bardiag.spec.Json;
import org.bardiag.types.Scalar;
import org.jspecify.annotations.Nullable;

/** Turns Java values into those of a spec. */
final class JavaValues {
  private JavaValues() {}

  static Json toJson(@Nullable Object value) {
    if (value == null) {
      return Json.NULL;
    } else if (value instanceof Number number) {
      return Json.number(number);
    } else if (value instanceof Boolean flag) {
      return Json.bool(flag);
    } else if (value instanceof String text) {
      return Json.string(text);
    } else if (value instanceof Path path) {
      return Json.string(path.toAbsolutePath().toString());
    } else if (value instanceof List<?> list) {
      return Json.array(list.stream().map(JavaValues::toJson).toList());
    } else if (value instanceof Map<?, ?> map) {
      Map<String, Json> members = new LinkedHashMap<>();
      map.forEach((key, member) -> members.put(String.valueOf(key), toJson(member)));
      return Json.object(members);
    }
    return packed(value);
  }

  private static Json packed(Object value) {
    if (value instanceof ByteBuffer bytes) {
      return pack(Scalar.CHAR, bytes.remaining(), out -> out.put(bytes.duplicate()));
    } else if (value instanceof byte[] array) {
      return pack(Scalar.CHAR, array.length, out -> out.put(array));
    } else if (value instanceof short[] array) {
      return pack(Scalar.SHORT, array.length, out -> out.asShortBuffer().put(array));
    } else if (value instanceof char[] array) {
      return pack(Scalar.USHORT, array.length, out -> out.asCharBuffer().put(array));
    } else if (value instanceof int[] array) {
      return pack(Scalar.INT, array.length, out -> out.asIntBuffer().put(array));
    } else if (value instanceof long[] array) {
      return pack(Scalar.LONG, array.length, out -> out.asLongBuffer().put(array));
    } else if (value instanceof float[] array) {
      return pack(Scalar.FLOAT, array.length, out -> out.asFloatBuffer().put(array));
    } else if (value instanceof double[] array) {
      return pack(Scalar.DOUBLE, array.length, out -> out.asDoubleBuffer().put(array));
    }
    throw new IllegalArgumentException(
        "a "
            + value.getClass().getSimpleName()
            + " cannot be a kernel argument; use a number, a primitive array, a ByteBuffer, a Map or a List");
  }

  private static Json pack(Scalar type, int length, Consumer<ByteBuffer> writer) {
    if (length * type.size() > Integer.MAX_VALUE - Long.BYTES) {
      throw new IllegalArgumentException(
          "an array argument must be under 2 GiB; pass Map.of(\"file\", path)");
    }
    ByteBuffer bytes =
        ByteBuffer.allocate((int) (length * type.size())).order(ByteOrder.LITTLE_ENDIAN);
    writer.accept(bytes);
    return Json.data(type, bytes.clear());
  }
}
