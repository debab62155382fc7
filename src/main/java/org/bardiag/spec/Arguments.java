package org.bardiag.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.source.Spelling;
import org.bardiag.types.Signature;
import org.bardiag.types.Signature.Parameter;

/** A launch's arguments, as written, before the kernel's signature is known. */
interface Arguments {
  /** One value for each parameter, in order. */
  List<Json> inOrder(Signature signature);

  /** The buffers to print after the launch. */
  default List<Dump> dumps(Signature signature) {
    return List.of();
  }

  /** The values as they stand, in no particular order, where they can be told without a kernel. */
  default List<Json> written() {
    return List.of();
  }

  /** These arguments with one added or replaced. */
  default Arguments with(String parameter, Json value) {
    return signature -> {
      Map<String, Json> named = new LinkedHashMap<>();
      List<Json> values = inOrder(signature);
      for (int i = 0; i < values.size(); i++) {
        named.put(signature.parameters().get(i).name(), values.get(i));
      }
      return new Listed(Json.object(named).with(parameter, value)).inOrder(signature);
    };
  }

  static List<String> names(Signature signature) {
    List<String> names = new ArrayList<>();
    for (Parameter parameter : signature.parameters()) {
      names.add(parameter.name());
    }
    return names;
  }

  /**
   * Requires one argument for each parameter; {@code blame} is the first extra one, or the list.
   */
  static void checkCount(int given, Signature signature, Origin blame) {
    List<String> names = names(signature);
    if (given != names.size()) {
      throw blame.error(
          "kernel "
              + signature.kernel()
              + " takes "
              + names.size()
              + " argument(s) ("
              + String.join(", ", names)
              + "), not "
              + given
              + "; "
              + (given > names.size()
                  ? "remove the rest"
                  : "add a value for \"" + names.get(given) + '"'));
    }
  }

  /** The {@code args} of a JSON spec: an object by name, or an array in order. */
  record Listed(Json args) implements Arguments {
    @Override
    public List<Json> written() {
      return args.is(Json.Kind.ARRAY) ? args.elements() : List.copyOf(args.members().values());
    }

    @Override
    public Arguments with(String parameter, Json value) {
      return args.is(Json.Kind.OBJECT)
          ? new Listed(args.with(parameter, value))
          : Arguments.super.with(parameter, value);
    }

    @Override
    public List<Json> inOrder(Signature signature) {
      List<String> names = names(signature);
      if (args.is(Json.Kind.ARRAY)) {
        int given = args.elements().size();
        checkCount(
            given,
            signature,
            (given > names.size() ? args.elements().get(names.size()) : args).origin());
        return List.copyOf(args.elements());
      }
      List<String> missing = new ArrayList<>(names);
      missing.removeAll(args.members().keySet());
      for (Map.Entry<String, Json> member : args.members().entrySet()) {
        if (!names.contains(member.getKey())) {
          throw member
              .getValue()
              .error(
                  "kernel "
                      + signature.kernel()
                      + " has no parameter \""
                      + Json.excerpt(member.getKey())
                      + "\"; "
                      + Spelling.advice(member.getKey(), missing));
        }
      }
      List<Json> values = new ArrayList<>();
      for (Parameter parameter : signature.parameters()) {
        Json value = args.get(parameter.name());
        if (value == null) {
          throw args.error(
              "kernel "
                  + signature.kernel()
                  + " also needs \""
                  + String.join("\", \"", missing)
                  + "\"; add \""
                  + parameter.name()
                  + "\": "
                  + StarterSpec.example(parameter)
                  + " or the like, for its "
                  + parameter.type());
        }
        values.add(value);
      }
      return values;
    }
  }
}
