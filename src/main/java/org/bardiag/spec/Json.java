package org.bardiag.spec;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.InputException;
import org.bardiag.source.Spelling;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** An immutable value in a spec. Numbers keep their text, so that none loses precision. */
public final class Json {
  /** The kinds of JSON, and {@code DATA}: packed numbers that were never text. */
  public enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    STRING,
    ARRAY,
    OBJECT,
    DATA
  }

  record Data(Scalar type, ByteBuffer bytes) {}

  public static final Json NULL = leaf(Kind.NULL, "null", Origin.NONE);

  private final Kind kind;
  private final Origin origin;
  private final String text;
  private final List<Json> elements;
  private final Map<String, Json> members;
  private final @Nullable Data data;

  private Json(
      Kind kind,
      Origin origin,
      String text,
      List<Json> elements,
      Map<String, Json> members,
      @Nullable Data data) {
    this.kind = kind;
    this.origin = origin;
    this.text = text;
    this.elements = elements;
    this.members = members;
    this.data = data;
  }

  static Json leaf(Kind kind, String text, Origin origin) {
    return new Json(kind, origin, text, List.of(), Map.of(), null);
  }

  static Json array(List<Json> elements, Origin origin) {
    return new Json(Kind.ARRAY, origin, "", elements, Map.of(), null);
  }

  public static Json array(List<Json> elements) {
    return array(List.copyOf(elements), Origin.NONE);
  }

  static Json object(Map<String, Json> members, Origin origin) {
    return new Json(Kind.OBJECT, origin, "", List.of(), Collections.unmodifiableMap(members), null);
  }

  public static Json object(Map<String, Json> members) {
    return object(new LinkedHashMap<>(members), Origin.NONE);
  }

  public static Json number(Number value) {
    return leaf(Kind.NUMBER, value.toString(), Origin.NONE);
  }

  public static Json numbers(List<? extends Number> values) {
    List<Json> elements = new ArrayList<>();
    for (Number value : values) {
      elements.add(number(value));
    }
    return array(elements);
  }

  public static Json string(String value) {
    return leaf(Kind.STRING, value, Origin.NONE);
  }

  public static Json bool(boolean value) {
    return leaf(Kind.BOOLEAN, String.valueOf(value), Origin.NONE);
  }

  /** Little-endian numbers, which must not change later. Bytes suit a parameter of any type. */
  public static Json data(Scalar type, ByteBuffer bytes) {
    return new Json(Kind.DATA, Origin.NONE, "", List.of(), Map.of(), new Data(type, bytes.slice()));
  }

  /** The value that these little-endian bytes are as a {@code type}, readable where it can be. */
  public static Json ofBytes(ByteBuffer bytes, Type type) {
    return bytes.remaining() == type.size()
        ? Values.spelledOut(bytes, type)
        : data(Scalar.UCHAR, bytes);
  }

  public Kind kind() {
    return kind;
  }

  /** The text of a number, boolean or string. */
  public String text() {
    return text;
  }

  /** The elements of an array; none for other kinds. */
  public List<Json> elements() {
    return elements;
  }

  /** The members of an object, in order; none for other kinds. */
  public Map<String, Json> members() {
    return members;
  }

  public @Nullable Json get(String key) {
    return members.get(key);
  }

  /** This object with one member added or replaced. */
  public Json with(String key, Json value) {
    Map<String, Json> changed = new LinkedHashMap<>(members);
    changed.put(key, value);
    return object(changed, origin);
  }

  /** An error that names this value's file, line and key. */
  public InputException error(String problem) {
    return origin.error(problem);
  }

  Origin origin() {
    return origin;
  }

  Json at(Origin place) {
    return new Json(kind, place, text, elements, members, data);
  }

  @Nullable Data data() {
    return data == null
        ? null
        : new Data(data.type(), data.bytes().duplicate().order(ByteOrder.LITTLE_ENDIAN));
  }

  boolean is(Kind wanted) {
    return kind == wanted;
  }

  /** This value, if it is of the kind that {@code example} describes. */
  Json expect(Kind wanted, String example) {
    if (kind != wanted) {
      throw unexpected(example);
    }
    return this;
  }

  InputException unexpected(String wanted) {
    return error("expected " + wanted + ", but found " + describe());
  }

  Json require(String key, String example) {
    Json value = get(key);
    if (value == null) {
      throw error("\"" + key + "\" is missing; add it, such as \"" + key + "\": " + example);
    }
    return value;
  }

  void allowOnly(Collection<String> keys) {
    for (Map.Entry<String, Json> member : members.entrySet()) {
      if (!keys.contains(member.getKey())) {
        throw member.getValue().error("unknown key; " + Spelling.advice(member.getKey(), keys));
      }
    }
  }

  /** Which one of these keys the object has, if any. */
  @Nullable String oneOf(List<String> keys) {
    String found = null;
    for (Map.Entry<String, Json> member : members.entrySet()) {
      if (keys.contains(member.getKey())) {
        if (found != null) {
          throw member
              .getValue()
              .error("cannot be combined with \"" + found + "\"; keep one of them");
        }
        found = member.getKey();
      }
    }
    return found;
  }

  private String describe() {
    return switch (kind) {
      case NULL, BOOLEAN -> text;
      case NUMBER -> "the number " + excerpt(text);
      case STRING -> "the string \"" + excerpt(text) + '"';
      case ARRAY, DATA -> "an array";
      case OBJECT -> "an object";
    };
  }

  /** A user's text, short and without control characters, for a message. */
  static String excerpt(String text) {
    return new String(
        JsonStringEncoder.getInstance().quoteAsString(StringUtils.abbreviate(text, 80)));
  }

  /** The value as JSON on one line. */
  @Override
  public String toString() {
    return JsonWriter.oneLine(this);
  }
}
