package org.bardiag.spec;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.Spelling;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Lays out the scalars, vectors, arrays and structs that a spec spells out. Padding is zero. */
final class Values {
  /** The key of an object that gives a value as hexadecimal bytes. No member can be so named. */
  static final String RAW = "$raw";

  static final int MAX_INLINE_BYTES = 256 << 20;

  private final ByteBuffer bytes;

  private Values(Json value, long count, long size) {
    if (size > MAX_INLINE_BYTES / count) {
      throw value.error(
          "this takes more than the limit of "
              + (MAX_INLINE_BYTES >> 20)
              + " MiB; put the data in a \"file\"");
    }
    bytes = allocate((int) (count * size));
  }

  static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** One value of the type. */
  static ByteBuffer one(Json value, Type type) {
    ByteBuffer raw = raw(value, type);
    if (raw != null) {
      return sized(raw, value, type);
    }
    Values values = new Values(value, 1, knownSize(value, type));
    values.put(value, type, 0);
    return values.bytes;
  }

  /** As {@link #one}, but a number stands for every component and member. */
  static ByteBuffer pattern(Json value, Type type) {
    if (!isAtom(value)) {
      return one(value, type);
    }
    Values values = new Values(value, 1, knownSize(value, type));
    values.spread(value, type, 0);
    return values.bytes;
  }

  /** A buffer's elements. The components of vectors may be listed flat. */
  static ByteBuffer many(Json value, Type element) {
    ByteBuffer raw = raw(value, element);
    if (raw != null
        ? !raw.hasRemaining()
        : value.expect(Json.Kind.ARRAY, "an array of values").elements().isEmpty()) {
      throw value.error("a buffer cannot be empty; give it an element, or use null");
    }
    if (raw != null) {
      return raw;
    }
    long size = knownSize(value, element);
    List<Json> items = value.elements();
    if (element instanceof Type.Vector vector && isAtom(items.get(0))) {
      return flat(value, vector);
    }
    Values values = new Values(value, items.size(), size);
    values.putAll(items, element, 0);
    return values.bytes;
  }

  private static ByteBuffer flat(Json value, Type.Vector vector) {
    List<Json> items = value.elements();
    int width = vector.width();
    if (items.size() % width != 0) {
      throw value.error(
          items.size()
              + " numbers do not make whole "
              + vector
              + " elements; give a multiple of "
              + width);
    }
    Values values = new Values(value, items.size() / width, vector.size());
    for (int i = 0; i < items.size(); i += width) {
      values.putAll(items.subList(i, i + width), vector.element(), i / width * vector.size());
    }
    return values.bytes;
  }

  /** The inverse of {@link #one}: integers as numbers, which people can read, and the rest raw. */
  static Json spelledOut(ByteBuffer bytes, Type type) {
    Scalar scalar = scalarOf(type);
    if (scalar == null || scalar.isFloating() || scalar == Scalar.BOOL) {
      return Json.data(Scalar.UCHAR, bytes);
    }
    List<BigInteger> numbers = Numbers.integers(bytes, type);
    return type instanceof Scalar ? Json.number(numbers.get(0)) : Json.numbers(numbers);
  }

  /** The scalar that a scalar, vector or array consists of. */
  static @Nullable Scalar scalarOf(Type type) {
    if (type instanceof Type.Array array) {
      return scalarOf(array.element());
    }
    if (type instanceof Type.Vector vector) {
      return vector.element();
    }
    return type instanceof Scalar scalar ? scalar : null;
  }

  /** Whether memory that holds numbers of one type is right for the other, signs apart. */
  static boolean sameLayout(Scalar a, Scalar b) {
    return a.size() == b.size() && a.isFloating() == b.isFloating();
  }

  static boolean isRaw(Json value) {
    return value.is(Json.Kind.DATA) || value.get(RAW) != null;
  }

  private static boolean isAtom(Json value) {
    return value.is(Json.Kind.NUMBER) || value.is(Json.Kind.STRING) || value.is(Json.Kind.BOOLEAN);
  }

  private static @Nullable ByteBuffer raw(Json value, Type type) {
    Json.Data data = value.data();
    if (data != null) {
      Scalar given = data.type();
      Scalar wanted = scalarOf(type);
      boolean halfBits = wanted == Scalar.HALF && given == Scalar.SHORT;
      if (wanted != null && given.size() > 1 && !halfBits && !sameLayout(given, wanted)) {
        throw value.error("expected an array of " + wanted + ", but found one of " + given);
      }
      return data.bytes();
    }
    Json hex = value.get(RAW);
    if (hex == null) {
      return null;
    }
    value.allowOnly(List.of(RAW));
    String wanted = "two hexadecimal digits for each byte, such as \"2a000000\"";
    String digits = StringUtils.deleteWhitespace(hex.expect(Json.Kind.STRING, wanted).text());
    try {
      return ByteBuffer.wrap(HexFormat.of().parseHex(digits)).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IllegalArgumentException e) {
      throw hex.unexpected(wanted);
    }
  }

  private static ByteBuffer sized(ByteBuffer raw, Json value, Type type) {
    long size = type.size();
    if (size >= 0 ? raw.remaining() != size : !raw.hasRemaining()) {
      throw value.error(
          raw.remaining()
              + " bytes do not make a "
              + type
              + "; give "
              + (size >= 0 ? size : "all of them"));
    }
    return raw;
  }

  private static long knownSize(Json value, Type type) {
    if (type.size() <= 0) {
      throw value.error(
          "the layout of "
              + type
              + " is not known; give the bytes, as {\"$raw\": \"2a000000\"}, or for a"
              + " buffer name a type, as {\"type\": \"int\", \"values\": [42]}");
    }
    return type.size();
  }

  private void put(Json value, Type type, long offset) {
    ByteBuffer raw = raw(value, type);
    if (raw != null) {
      bytes.put((int) offset, sized(raw, value, type), 0, raw.remaining());
    } else if (type instanceof Scalar scalar) {
      Numbers.put(bytes, (int) offset, scalar, Numbers.bits(value, scalar));
    } else if (type instanceof Type.Vector vector) {
      int given =
          value
              .expect(Json.Kind.ARRAY, "an array of " + vector.width() + " numbers (" + type + ")")
              .elements()
              .size();
      if (given != vector.width()) {
        throw value.error(
            type
                + " has "
                + vector.width()
                + " components, not "
                + given
                + "; give one number for each");
      }
      putAll(value.elements(), vector.element(), offset);
    } else if (type instanceof Type.Array array) {
      atMost(array.length(), value.expect(Json.Kind.ARRAY, "an array (" + type + ")"), type);
      putAll(value.elements(), array.element(), offset);
    } else if (type instanceof Struct struct) {
      putStruct(value, struct, offset);
    } else {
      value.expect(Json.Kind.NULL, "null or {\"$raw\": ...} for " + type);
    }
  }

  private void putAll(List<Json> items, Type element, long offset) {
    long size = element.size();
    for (int i = 0; i < items.size(); i++) {
      put(items.get(i), element, offset + i * size);
    }
  }

  /** As in a C initialiser, members go by name or in order, and the rest are zero. */
  private void putStruct(Json value, Struct struct, long offset) {
    if (value.is(Json.Kind.ARRAY)) {
      atMost(struct.isUnion() ? 1 : struct.fields().size(), value, struct);
      for (int i = 0; i < value.elements().size(); i++) {
        Struct.Field field = struct.fields().get(i);
        put(value.elements().get(i), field.type(), offset + field.offset());
      }
      return;
    }
    value.expect(Json.Kind.OBJECT, "an object with the members of " + struct);
    List<Struct.Field> given = new ArrayList<>();
    for (Map.Entry<String, Json> member : value.members().entrySet()) {
      Struct.Field field = struct.field(member.getKey());
      if (field == null) {
        throw member
            .getValue()
            .error(
                struct
                    + " has no such member; "
                    + Spelling.advice(member.getKey(), memberNames(struct)));
      }
      for (Struct.Field other : given) {
        if (field.offset() < other.offset() + other.type().size()
            && other.offset() < field.offset() + field.type().size()) {
          throw member
              .getValue()
              .error("shares a union with \"" + other.name() + "\"; keep one of them");
        }
      }
      given.add(field);
      put(member.getValue(), field.type(), offset + field.offset());
    }
  }

  private static List<String> memberNames(Struct struct) {
    List<String> names = new ArrayList<>();
    for (Struct.Field field : struct.fields()) {
      if (!field.name().isEmpty()) {
        names.add(field.name());
      } else if (field.type() instanceof Struct inner) {
        names.addAll(memberNames(inner));
      }
    }
    return names;
  }

  private static void atMost(long room, Json array, Type type) {
    if (array.elements().size() > room) {
      throw array.error(
          array.elements().size() + " values are too many for " + type + "; give at most " + room);
    }
  }

  private void spread(Json atom, Type type, long offset) {
    if (type instanceof Scalar) {
      put(atom, type, offset);
    } else if (type instanceof Type.Vector vector) {
      spread(atom, new Type.Array(vector.element(), vector.width()), offset);
    } else if (type instanceof Type.Array array) {
      for (long i = 0; i < array.length(); i++) {
        spread(atom, array.element(), offset + i * array.element().size());
      }
    } else if (type instanceof Struct struct) {
      for (Struct.Field field : struct.fields()) {
        spread(atom, field.type(), offset + field.offset());
        if (struct.isUnion()) {
          break;
        }
      }
    }
  }
}
