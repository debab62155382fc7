package org.bardiag.spec;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;

/** Reads JSON text into a tree whose nodes know their place. */
final class JsonReader {
  static final int MAX_DEPTH = 64;

  /** The most values in a file, not counting numbers in arrays. */
  static final int MAX_NODES = 1_000_000;

  // Python's json module writes NaN and Infinity without quotes.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .build();

  private final SourceFile file;
  private final JsonParser parser;
  private int nodes;

  private JsonReader(SourceFile file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  static Json read(SourceFile file) {
    try (JsonParser parser = FACTORY.createParser(file.text().toCharArray())) {
      return new JsonReader(file, parser).document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Json document() throws IOException {
    try {
      if (parser.nextToken() == null) {
        throw Origin.of(file, 0)
            .error("the file is empty; \"bardiag init\" writes a starting spec");
      }
      Json root = value(Origin.of(file, offset()), 0);
      if (parser.nextToken() != null) {
        throw here(
            "there is more after the end of the spec; list several launches under \"launches\"");
      }
      return root;
    } catch (StreamConstraintsException e) {
      throw here("this number, key or string is too long; put large data in a \"file\"");
    } catch (JsonProcessingException e) {
      throw malformed(e);
    }
  }

  private Json value(Origin origin, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw here("values are nested deeper than the limit of " + MAX_DEPTH);
    }
    if (++nodes > MAX_NODES) {
      throw here(
          "the spec has more than the limit of "
              + MAX_NODES
              + " values; put large data in a \"file\" or a flat array");
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(origin, depth);
      case START_ARRAY -> array(origin, depth);
      case VALUE_STRING -> Json.leaf(Json.Kind.STRING, parser.getText(), origin);
      case VALUE_TRUE, VALUE_FALSE -> Json.leaf(Json.Kind.BOOLEAN, parser.getText(), origin);
      case VALUE_NULL -> Json.NULL.at(origin);
      default -> Json.leaf(Json.Kind.NUMBER, parser.getText(), origin);
    };
  }

  private Json object(Origin origin, int depth) throws IOException {
    Map<String, Json> members = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      Origin place = origin.member(key, offset());
      if (members.containsKey(key)) {
        throw place.error("this key is given twice; remove one");
      }
      parser.nextToken();
      members.put(key, value(place, depth + 1));
    }
    return Json.object(members, origin);
  }

  private Json array(Origin origin, int depth) throws IOException {
    Elements elements = new Elements(file.text(), origin);
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      if (token.isNumeric()) {
        elements.append(offset());
      } else {
        elements.append(~elements.others.size());
        elements.others.add(value(origin.element(elements.size() - 1, offset()), depth + 1));
      }
    }
    return Json.array(elements, origin);
  }

  private int offset() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private InputException here(String problem) {
    return Origin.of(file, inText(offset())).error(problem);
  }

  private int inText(long offset) {
    return (int) Math.max(0, Math.min(offset, file.text().length()));
  }

  /** Jackson's own advice is for programmers, so the usual slips get ours. */
  private InputException malformed(JsonProcessingException failure) {
    JsonLocation location = failure.getLocation();
    int at = inText(location == null ? offset() : location.getCharOffset());
    String text = file.text();
    String message = failure.getOriginalMessage();
    char found = at < text.length() ? text.charAt(at) : ' ';
    String problem;
    if (message.contains("end-of-input")) {
      problem = "the file ends too early; close every quote, bracket and brace";
    } else if (found == '/' || found == '#') {
      problem = "JSON has no comments; use a \"$comment\" key";
    } else if ("'\u2018\u201c\u201d".indexOf(found) >= 0) {
      problem = "keys and strings need plain double quotes";
    } else if ((found == '}' || found == ']')
        && text.substring(0, at).stripTrailing().endsWith(",")) {
      problem = "remove the comma before this " + found;
    } else {
      problem = message;
      for (String tail : List.of(": enable `", " (for ", " (consider", "\n")) {
        problem = StringUtils.substringBefore(problem, tail);
      }
      problem = StringUtils.uncapitalize(problem);
    }
    return Origin.of(file, at).error("not valid JSON: " + problem);
  }

  /** An array in which a number costs four bytes: its offset in the text. */
  private static final class Elements extends AbstractList<Json> {
    private final String text;
    private final Origin origin;
    private final List<Json> others = new ArrayList<>();

    /** A number's offset, or the complement of an index into {@link #others}. */
    private int[] entries = new int[4];

    private int size;

    Elements(String text, Origin origin) {
      this.text = text;
      this.origin = origin;
    }

    void append(int entry) {
      if (size == entries.length) {
        entries = Arrays.copyOf(entries, size + size / 2);
      }
      entries[size++] = entry;
    }

    @Override
    public Json get(int index) {
      int start = entries[index];
      if (start < 0) {
        return others.get(~start);
      }
      int end = start;
      while (text.charAt(end) > ' ' && text.charAt(end) != ',' && text.charAt(end) != ']') {
        end++;
      }
      return Json.leaf(Json.Kind.NUMBER, text.substring(start, end), origin.element(index, start));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
