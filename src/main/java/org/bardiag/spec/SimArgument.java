package org.bardiag.spec;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.launch.Contents;
import org.bardiag.source.InputException;
import org.bardiag.source.Spelling;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Signature.Parameter;
import org.bardiag.types.Type;

/** One argument of a {@code .sim} file, translated into the value that a JSON spec would give. */
final class SimArgument {
  private static final List<String> SETTINGS = List.of("size", "fill", "range");
  private static final List<String> FLAGS = List.of("noinit", "dump", "hex", "ro", "wo", "null");
  private static final List<String> TYPES =
      List.of(
          "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "double");

  private final Parameter parameter;
  private final Origin origin;
  private final Json header;
  private final Json value;

  /** Reads the header that comes next, and the values after it. */
  SimArgument(Parameter parameter, SimWords words) {
    this.parameter = parameter;
    boolean atHeader = words.atHeader();
    origin = words.origin();
    if (!atHeader) {
      throw error(
          "expected a header such as <size=4>; has the argument before it too many values for its size?");
    }
    header = header(words.header(), origin);
    value = translate(words).at(origin);
  }

  Json value() {
    return value;
  }

  boolean isDumped() {
    return has("dump");
  }

  Dump dump() {
    return new Dump(parameter.name(), type(), has("hex"));
  }

  private static Json header(List<Json> words, Origin origin) {
    Map<String, Json> header = new LinkedHashMap<>();
    for (Json word : words) {
      String key = StringUtils.substringBefore(word.text(), '=');
      Json setting = word;
      if (SETTINGS.contains(key)) {
        setting = Json.string(StringUtils.substringAfter(word.text(), '=')).at(word.origin());
        if (setting.text().isEmpty()) {
          throw word.error(key + " needs a value; write " + key + "=VALUE, without spaces");
        }
      } else if (TYPES.contains(word.text())) {
        key = "type";
      } else if (!FLAGS.contains(word.text())) {
        List<String> known = new ArrayList<>(SETTINGS);
        known.addAll(FLAGS);
        known.addAll(TYPES);
        throw word.error(
            "unknown word \""
                + Json.excerpt(word.text())
                + "\" in a header; "
                + Spelling.advice(key, known));
      }
      if (header.put(key, setting) != null) {
        throw word.error("the header gives " + key + " twice; remove one");
      }
    }
    return Json.object(header, origin);
  }

  private boolean has(String key) {
    return header.get(key) != null;
  }

  private Json translate(SimWords words) {
    header.oneOf(List.of("fill", "range", "noinit", "null"));
    header.oneOf(List.of("ro", "wo"));
    boolean pointer = parameter.type() instanceof Type.Pointer;
    boolean local = parameter.type() instanceof Type.Pointer p && p.space() == AddressSpace.LOCAL;
    for (String key : List.of("noinit", "dump", "ro", "wo", "null")) {
      if (has(key) && (local || !pointer)) {
        throw error(key + " suits only __global and __constant buffers; remove it");
      }
    }
    if (has("null")) {
      header.oneOf(List.of("null", "dump"));
      return Json.NULL;
    }
    Json size = header.get("size");
    if (size == null) {
      throw error("the header has no size; add size=BYTES");
    }
    long bytes = Numbers.size(SimWords.number(size, false), 1);
    Json sized = Json.object(Map.of("bytes", Json.number(bytes)), origin);
    if (local || (has("noinit") && !has("dump"))) {
      return sized;
    }
    Scalar type = type();
    if (bytes % type.size() != 0) {
      throw error(
          "size="
              + bytes
              + " is not a whole number of "
              + type
              + " values; use a multiple of "
              + type.size());
    }
    if (!pointer && parameter.type().size() >= 0 && bytes != parameter.type().size()) {
      throw error(
          "size="
              + bytes
              + " is not the size of "
              + parameter.type()
              + "; use size="
              + parameter.type().size());
    }
    Json buffer =
        initialise(
            sized.with("type", Json.string(type.toString())), type, bytes / type.size(), words);
    return pointer ? buffer : byValue(buffer, type, bytes);
  }

  private Scalar type() {
    Type target =
        parameter.type() instanceof Type.Pointer pointer ? pointer.target() : parameter.type();
    Scalar scalar =
        Values.scalarOf(
            Buffers.elementOf(header, target.equals(Type.Opaque.VOID) ? Scalar.UCHAR : target));
    if (scalar == null || !TYPES.contains(scalar.toString())) {
      throw error("the values of " + target + " need a type; add one such as int to the header");
    }
    return scalar;
  }

  private Json initialise(Json buffer, Scalar type, long count, SimWords words) {
    Json fill = header.get("fill");
    Json range = header.get("range");
    if (fill != null) {
      return buffer.with("fill", number(fill, type));
    }
    if (range != null) {
      return range(buffer, range, type, count);
    }
    if (has("noinit")) {
      return buffer;
    }
    String wanted = count + " " + type + " value(s) for \"" + parameter.name() + '"';
    if (count > words.remaining() || count * type.size() > Values.MAX_INLINE_BYTES) {
      throw error("expected " + wanted + "; list them all, or use fill=, range= or noinit");
    }
    ByteBuffer bytes = Values.allocate((int) (count * type.size()));
    for (int at = 0; at < bytes.capacity(); at += (int) type.size()) {
      Numbers.put(bytes, at, type, Numbers.bits(number(words.next(wanted), type), type));
    }
    return buffer.with("values", Json.data(type, bytes));
  }

  private Json range(Json buffer, Json range, Scalar type, long count) {
    List<Json> parts = new ArrayList<>();
    for (String part : range.text().split(":", 4)) {
      parts.add(
          SimWords.number(Json.string(part).at(range.origin()), has("hex") && !type.isFloating()));
    }
    if (parts.size() != 3) {
      throw range.unexpected("range=START:STEP:END");
    }
    double length;
    if (type.isFloating()) {
      length =
          (Numbers.real(parts.get(2), type) - Numbers.real(parts.get(0), type))
                  / Numbers.real(parts.get(1), type)
              + 1;
    } else {
      BigInteger span =
          Numbers.integer(parts.get(2), type).subtract(Numbers.integer(parts.get(0), type));
      length = span.doubleValue() / Numbers.whole(parts.get(1), "a whole step").doubleValue() + 1;
    }
    // A step such as 0.1 is not exact, so neither is the number of steps.
    if (!(Math.abs(length - (double) count) <= (type.isFloating() ? 0.25 : 0))) {
      throw range.error(
          "the range does not give the "
              + count
              + " "
              + type
              + " values that the size asks for; note that END is included");
    }
    if (type.isFloating()
        && !parts.get(1).text().matches("-?\\d+")
        && count * type.size() <= Values.MAX_INLINE_BYTES) {
      return buffer.with("values", summed(parts.get(0), parts.get(1), type, (int) count));
    }
    return buffer.with(
        "range",
        Json.object(Map.of("start", parts.get(0)), range.origin()).with("step", parts.get(1)));
  }

  /** Oclgrind adds the step again and again, and so rounds differently from a product. */
  private static Json summed(Json start, Json step, Scalar type, int count) {
    ByteBuffer bytes = Values.allocate(count * (int) type.size());
    double value = Numbers.real(start, type);
    double by = Numbers.real(step, type);
    for (int i = 0; i < count; i++) {
      Numbers.put(bytes, i * (int) type.size(), type, Numbers.bits(value, type));
      value = type == Scalar.FLOAT ? (float) value + (float) by : value + by;
    }
    return Json.data(type, bytes);
  }

  /** A C++ stream reads a negative number into an unsigned type modulo its size. */
  private Json number(Json word, Scalar type) {
    Json number = SimWords.number(word, has("hex") && !type.isFloating());
    if (type.isUnsigned() && number.text().startsWith("-")) {
      BigInteger negative = Numbers.whole(number, "a whole number");
      if (Numbers.fits(negative.negate(), type)) {
        return Json.number(negative.and(Numbers.max(type))).at(word.origin());
      }
    }
    return number;
  }

  private Json byValue(Json buffer, Scalar type, long size) {
    if (size > Values.MAX_INLINE_BYTES) {
      throw error(
          "size=" + size + " is too large for a value; use the size of " + parameter.type());
    }
    Contents contents = Buffers.contents(buffer, type, size, Path.of(""));
    ByteBuffer bytes = Values.allocate((int) size);
    if (contents instanceof Contents.Generated generated) {
      generated.generator().fill(0, bytes);
    } else if (contents instanceof Contents.Repeated repeated) {
      while (bytes.hasRemaining()) {
        bytes.put(repeated.pattern().duplicate());
      }
    }
    return Values.spelledOut(bytes.rewind(), parameter.type());
  }

  private InputException error(String problem) {
    return origin.error("argument \"" + parameter.name() + "\": " + problem);
  }
}
