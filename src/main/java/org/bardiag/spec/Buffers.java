package org.bardiag.spec;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.launch.Contents;
import org.bardiag.source.Spelling;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Works out the size and first contents of a buffer or an image. */
final class Buffers {
  static final List<String> SIZE_KEYS = List.of("count", "bytes");
  static final List<String> CONTENT_KEYS = List.of("fill", "range", "random", "file", "values");

  /** Stands for a size that the spec leaves to the contents. */
  static final long UNSIZED = -1;

  private Buffers() {}

  /** The type of the elements: the parameter's, unless {@code type} names another. */
  static Type elementOf(Json buffer, Type target) {
    Json name = buffer.get("type");
    if (name == null) {
      return target;
    }
    name.expect(Json.Kind.STRING, "a type's name, such as \"int\" or \"float4\"");
    List<String> names = new ArrayList<>();
    for (Scalar scalar : Scalar.values()) {
      if (name.text().equals(scalar.toString())) {
        return scalar;
      }
      for (int width : new int[] {2, 3, 4, 8, 16}) {
        if (name.text().equals(scalar.toString() + width)) {
          return new Type.Vector(scalar, width);
        }
      }
      names.add(scalar.toString());
    }
    throw name.error("not a scalar or vector type; " + Spelling.advice(name.text(), names));
  }

  /** The bytes that {@code count} or {@code bytes} asks for, or {@link #UNSIZED}. */
  static long sizeOf(Json buffer, Type element) {
    return measure(buffer, "count", "bytes", element, 1);
  }

  /** A number of bytes, given under one key in elements or under the other as it is. */
  static long measure(Json object, String elementsKey, String bytesKey, Type element, long least) {
    String key = object.oneOf(List.of(elementsKey, bytesKey));
    if (key == null) {
      return UNSIZED;
    }
    Json given = object.require(key, "");
    long number = Numbers.size(given, least);
    if (key.equals(bytesKey)) {
      return number;
    }
    if (element.size() <= 0) {
      throw given.error(
          "the size of "
              + element
              + " is not known; give \""
              + bytesKey
              + "\", or add a \"type\" such as \"int\"");
    }
    if (number > Long.MAX_VALUE / element.size()) {
      throw given.error(number + " elements of " + element + " overflow a 64-bit size; use fewer");
    }
    return number * element.size();
  }

  static Contents inline(Json values, Type element) {
    ByteBuffer bytes = Values.many(values, element);
    return new Contents.Generated(bytes.remaining(), new Copy(bytes));
  }

  /** The contents that one of {@link #CONTENT_KEYS} gives, or zeros. */
  static Contents contents(Json buffer, Type element, long bytes, Path directory) {
    String key = buffer.oneOf(CONTENT_KEYS);
    Json source = key == null ? null : buffer.get(key);
    if (source != null && ("values".equals(key) || "file".equals(key))) {
      Contents contents =
          "file".equals(key)
              ? DataFile.contents(source, directory, element, bytes != UNSIZED)
              : inline(source, element);
      if (bytes != UNSIZED && bytes != contents.bytes()) {
        throw source.error(
            "holds "
                + amount(contents.bytes(), element)
                + ", but the size given is "
                + amount(bytes, element)
                + "; make them agree");
      }
      return contents;
    }
    if (bytes == UNSIZED) {
      throw buffer.error("the size is missing; add \"count\" (elements) or \"bytes\"");
    }
    return computed(key, source, element.size() > 0 ? element : Scalar.UCHAR, bytes);
  }

  private static Contents computed(
      @Nullable String key, @Nullable Json source, Type element, long bytes) {
    if (source == null) {
      return new Contents.Repeated(bytes, Values.allocate(1));
    }
    if ("fill".equals(key)) {
      return new Contents.Repeated(bytes, Values.pattern(source, element));
    }
    Scalar scalar = Values.scalarOf(element);
    if (scalar == null) {
      throw source.error(
          "gives numbers, but the elements are "
              + element
              + "; add a \"type\" such as \"int\" to treat the memory as numbers, or use \"fill\", \"values\" or \"file\"");
    }
    boolean padded = isPadded(element);
    long slots = (bytes - 1) / scalar.size() + 1;
    Sequence sequence =
        "range".equals(key)
            ? Sequence.range(source, scalar, padded ? slots - slots / 4 : slots)
            : Sequence.random(source, scalar);
    return new Contents.Generated(
        bytes, new SequenceGenerator(sequence, (int) scalar.size(), padded));
  }

  static boolean isPadded(Type type) {
    return type instanceof Type.Array array
        ? isPadded(array.element())
        : type instanceof Type.Vector vector && vector.width() == 3;
  }

  private static String amount(long bytes, Type element) {
    boolean whole = element.size() > 1 && bytes % element.size() == 0;
    return bytes + " bytes" + (whole ? " (" + bytes / element.size() + " of " + element + ")" : "");
  }

  private record Copy(ByteBuffer bytes) implements Contents.Generator {
    @Override
    public void fill(long offset, ByteBuffer target) {
      target.put(bytes.slice((int) offset, target.remaining()));
    }
  }
}
