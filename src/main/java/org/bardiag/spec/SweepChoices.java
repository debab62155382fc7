package org.bardiag.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/** What a spec's {@code sweep} key says. An empty list of values pins a setting. */
public final class SweepChoices {
  static final SweepChoices AUTOMATIC = new SweepChoices(true, null, Map.of(), Json.NULL);

  private final boolean automatic;
  private final @Nullable List<Json> localSizes;
  private final Map<String, List<Json>> values;
  private final Json args;

  private SweepChoices(
      boolean automatic,
      @Nullable List<Json> localSizes,
      Map<String, List<Json>> values,
      Json args) {
    this.automatic = automatic;
    this.localSizes = localSizes;
    this.values = values;
    this.args = args;
  }

  static SweepChoices read(Json sweep) {
    if (sweep.is(Json.Kind.BOOLEAN)) {
      return new SweepChoices(sweep.text().equals("true"), null, Map.of(), Json.NULL);
    }
    sweep.expect(
        Json.Kind.OBJECT,
        "false, or an object such as {\"local\": false, \"args\": {\"n\": [99]}}");
    sweep.allowOnly(List.of("local", "args"));
    Json local = sweep.get("local");
    Json args = sweep.members().getOrDefault("args", Json.object(Map.of()));
    Map<String, List<Json>> values = new LinkedHashMap<>();
    args.expect(Json.Kind.OBJECT, "an object such as {\"n\": [99], \"mode\": false}");
    for (Map.Entry<String, Json> member : args.members().entrySet()) {
      values.put(member.getKey(), listed(member.getValue()));
    }
    return new SweepChoices(true, local == null ? null : listed(local), values, args);
  }

  private static List<Json> listed(Json choice) {
    return choice.is(Json.Kind.BOOLEAN) && choice.text().equals("false")
        ? List.of()
        : choice
            .expect(Json.Kind.ARRAY, "an array of the values to try, or false to keep the spec's")
            .elements();
  }

  /** Whether the sweep may choose local sizes itself. */
  public boolean choosesLocalSizes() {
    return automatic && localSizes == null;
  }

  /** Whether the sweep may choose values for this parameter itself. */
  public boolean choosesValues(String parameter) {
    return automatic && !values.containsKey(parameter);
  }

  /** The local sizes that the spec lists. */
  public List<List<Long>> localSizes() {
    List<List<Long>> sizes = new ArrayList<>();
    for (Json size : localSizes == null ? List.<Json>of() : localSizes) {
      sizes.add(Grids.sizes(size, 1));
    }
    return sizes;
  }

  /** The values that the spec lists, by parameter. */
  public Map<String, List<Json>> values(Signature signature) {
    args.allowOnly(Arguments.names(signature));
    return values;
  }
}
