package org.bardiag.spec;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.HexFormat;
import java.util.Map;

/** Prints a tree in the layout that people write specs in: one argument to a line. */
final class JsonWriter {
  private final StringBuilder out = new StringBuilder();

  private JsonWriter() {}

  static String oneLine(Json value) {
    JsonWriter writer = new JsonWriter();
    writer.write(value, 0, "");
    return writer.out.toString();
  }

  static String document(Json value) {
    JsonWriter writer = new JsonWriter();
    writer.write(value, 2, "\n");
    return writer.out.append('\n').toString();
  }

  private void write(Json value, int brokenLevels, String newLine) {
    Json.Data data = value.data();
    if (data != null) {
      byte[] bytes = new byte[data.bytes().remaining()];
      data.bytes().get(bytes);
      write(Json.object(Map.of(Values.RAW, Json.string(HexFormat.of().formatHex(bytes)))), 0, "");
    } else if (value.is(Json.Kind.OBJECT)) {
      object(value.members(), brokenLevels, newLine);
    } else if (value.is(Json.Kind.ARRAY)) {
      String separator = "";
      out.append('[');
      for (Json element : value.elements()) {
        out.append(separator);
        write(element, 0, "");
        separator = ", ";
      }
      out.append(']');
    } else if (value.is(Json.Kind.STRING) || Numbers.isNonFinite(value.text())) {
      quote(value.text());
    } else {
      out.append(value.text());
    }
  }

  private void object(Map<String, Json> members, int brokenLevels, String newLine) {
    boolean broken = brokenLevels > 0 && !members.isEmpty();
    String inner = newLine + "  ";
    String separator = broken ? inner : "";
    out.append('{');
    for (Map.Entry<String, Json> member : members.entrySet()) {
      out.append(separator);
      quote(member.getKey());
      out.append(": ");
      write(member.getValue(), brokenLevels - 1, inner);
      separator = broken ? "," + inner : ", ";
    }
    out.append(broken ? newLine : "").append('}');
  }

  private void quote(String text) {
    out.append('"');
    JsonStringEncoder.getInstance().quoteAsString(text, out);
    out.append('"');
  }
}
