package org.bardiag.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.types.Signature;

/**
 * Macros with several values each. Every combination is a launch; the last macro varies fastest.
 */
final class Matrix {
  static final int MAX_MACROS = 32;

  private final Map<String, Json> macros;
  private final long size;

  Matrix(Json matrix) {
    macros = matrix.expect(Json.Kind.OBJECT, "an object such as {\"TILE\": [8, 16]}").members();
    if (macros.size() > MAX_MACROS) {
      throw matrix.error(
          "has more than the limit of "
              + MAX_MACROS
              + " macros; move the constant ones to \"options\"");
    }
    List<Long> lengths = new ArrayList<>();
    for (Map.Entry<String, Json> macro : macros.entrySet()) {
      Json values = macro.getValue();
      if (!isIdentifier(macro.getKey())) {
        throw values.error("not a macro's name; give the name alone, without -D");
      }
      if (values.expect(Json.Kind.ARRAY, "an array of the macro's values").elements().isEmpty()) {
        throw values.error("no value means no launch; give at least one");
      }
      lengths.add((long) values.elements().size());
    }
    size = Grids.product(lengths);
  }

  private static boolean isIdentifier(String name) {
    return !name.isEmpty()
        && !Character.isDigit(name.charAt(0))
        && name.chars().allMatch(c -> c == '_' || Character.isLetterOrDigit(c));
  }

  long size() {
    return size;
  }

  Point point(int index) {
    Map<String, Json> chosen = new LinkedHashMap<>();
    long stride = size;
    for (Map.Entry<String, Json> macro : macros.entrySet()) {
      List<Json> values = macro.getValue().elements();
      stride /= values.size();
      Json value = values.get((int) (index / stride % values.size()));
      if (value.is(Json.Kind.ARRAY) || value.is(Json.Kind.OBJECT) || value.text().contains("\n")) {
        throw value.unexpected("a number, a line of text, or null to leave the macro undefined");
      }
      chosen.put(macro.getKey(), value);
    }
    return new Point(chosen);
  }

  /** One value for each macro. */
  record Point(Map<String, Json> values) {
    /** The point as compiler options. */
    List<String> definitions() {
      List<String> definitions = new ArrayList<>();
      for (Map.Entry<String, Json> macro : values.entrySet()) {
        Json value = macro.getValue();
        String text =
            value.is(Json.Kind.BOOLEAN) ? (value.text().equals("true") ? "1" : "0") : value.text();
        definitions.add(
            value.is(Json.Kind.NULL) ? "-U" + macro.getKey() : "-D" + macro.getKey() + "=" + text);
      }
      return definitions;
    }

    BuildOptions options() {
      return new BuildOptions(definitions(), List.of(), List.of(), List.of());
    }

    /** Substitutes only when the launch runs, so that a large matrix holds its arguments once. */
    Arguments arguments(Json args) {
      Arguments written = new Arguments.Listed(args);
      if (values.isEmpty()) {
        return written;
      }
      return new Arguments() {
        @Override
        public List<Json> inOrder(Signature signature) {
          return substituteAll(written.inOrder(signature));
        }

        @Override
        public List<Json> written() {
          return substituteAll(written.written());
        }
      };
    }

    private List<Json> substituteAll(List<Json> written) {
      return written.stream().map(this::substitute).collect(Collectors.toList());
    }

    /** Puts the macro's value in place of each string {@code "$NAME"}. */
    Json substitute(Json value) {
      if (value.is(Json.Kind.STRING) && value.text().startsWith("$")) {
        Json chosen = values.get(value.text().substring(1));
        return chosen == null ? value : chosen.at(value.origin());
      }
      List<Json> elements = value.elements();
      for (int i = 0; i < elements.size(); i++) {
        Json element = elements.get(i);
        Json changed = substitute(element);
        if (changed != element) {
          elements = elements == value.elements() ? new ArrayList<>(elements) : elements;
          elements.set(i, changed);
        }
      }
      Json result = elements == value.elements() ? value : Json.array(elements, value.origin());
      for (Map.Entry<String, Json> member : value.members().entrySet()) {
        Json changed = substitute(member.getValue());
        result = changed == member.getValue() ? result : result.with(member.getKey(), changed);
      }
      return result;
    }
  }
}
