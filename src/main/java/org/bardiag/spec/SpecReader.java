package org.bardiag.spec;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Expands a JSON spec into its launches. The file's keys are the defaults of each launch. */
final class SpecReader {
  static final int MAX_LAUNCHES = 100_000;

  private static final List<String> LAUNCH_KEYS =
      List.of(
          "source",
          "kernel",
          "global",
          "local",
          "offset",
          "options",
          "args",
          "expect",
          "name",
          "matrix",
          "sweep",
          "$comment");
  private static final List<String> FILE_KEYS = List.of("launches", "format", "$schema");

  private final Path file;
  private final Path directory;
  private final List<LaunchSpec> launches = new ArrayList<>();

  private SpecReader(Path file) {
    this.file = file;
    this.directory = Specs.directoryOf(file);
  }

  static List<LaunchSpec> read(SourceFile file) {
    Json root =
        JsonReader.read(file).expect(Json.Kind.OBJECT, "an object with \"global\" and \"args\"");
    Json format = root.get("format");
    if (format != null && Numbers.size(format, 1) != 1) {
      throw format.error("this bardiag reads format 1 only; upgrade it");
    }
    List<String> keys = new ArrayList<>(LAUNCH_KEYS);
    keys.addAll(FILE_KEYS);
    root.allowOnly(keys);
    SpecReader reader = new SpecReader(file.path());
    reader.readAll(root);
    return List.copyOf(reader.launches);
  }

  private void readAll(Json root) {
    BuildOptions options = options(root);
    Json listed = root.get("launches");
    if (listed == null) {
      expand(root, label(root.get("name"), ""), options);
      return;
    }
    if (listed.expect(Json.Kind.ARRAY, "an array of launches").elements().isEmpty()) {
      throw listed.error("there is no launch to check; add one, or remove this key");
    }
    Set<String> labels = new HashSet<>();
    for (Json launch : listed.elements()) {
      launch.expect(Json.Kind.OBJECT, "an object with a launch's keys").allowOnly(LAUNCH_KEYS);
      String label = label(launch.get("name"), "#" + (labels.size() + 1));
      if (!labels.add(label)) {
        throw launch.error(
            "another launch is named \"" + Json.excerpt(label) + "\" too; rename one");
      }
      expand(overlay(root, launch), label, options.plus(options(launch)));
    }
  }

  private static String label(@Nullable Json name, String fallback) {
    return name == null ? fallback : name.expect(Json.Kind.STRING, "a string").text();
  }

  /** A launch's keys replace the file's, except that arguments and macros merge by name. */
  private static Json overlay(Json defaults, Json launch) {
    Map<String, Json> merged = new LinkedHashMap<>(defaults.members());
    merged.remove("launches");
    for (Map.Entry<String, Json> member : launch.members().entrySet()) {
      Json earlier = merged.get(member.getKey());
      Json value = member.getValue();
      boolean byName = member.getKey().equals("args") || member.getKey().equals("matrix");
      if (byName && earlier != null && earlier.is(Json.Kind.OBJECT) && value.is(Json.Kind.OBJECT)) {
        Map<String, Json> both = new LinkedHashMap<>(earlier.members());
        both.putAll(value.members());
        value = Json.object(both, value.origin());
      }
      merged.put(member.getKey(), value);
    }
    return Json.object(merged, launch.origin());
  }

  private void expand(Json launch, String label, BuildOptions options) {
    Matrix matrix = new Matrix(launch.members().getOrDefault("matrix", Json.object(Map.of())));
    if (matrix.size() > MAX_LAUNCHES - launches.size()) {
      throw launch.error(
          "the spec expands to more than the limit of " + MAX_LAUNCHES + " launches; split it");
    }
    for (int i = 0; i < matrix.size(); i++) {
      Matrix.Point point = matrix.point(i);
      String variant = (label + " " + String.join(" ", point.definitions())).strip();
      String name = variant.isEmpty() ? file.toString() : file + " [" + variant + "]";
      launches.add(launch(name, launch, point).withOptions(options.plus(point.options())));
    }
  }

  private LaunchSpec launch(String name, Json launch, Matrix.Point point) {
    Json none = Json.NULL.at(launch.origin());
    Json source =
        launch.members().getOrDefault("source", Json.string("kernel.cl").at(launch.origin()));
    Json kernel = launch.get("kernel");
    Json global = point.substitute(launch.require("global", "[1024]"));
    Json args = launch.require("args", "{\"out\": {\"count\": 1024}}");
    if (!args.is(Json.Kind.ARRAY)) {
      args.expect(Json.Kind.OBJECT, "an object by parameter name, or an array in parameter order");
    }
    Json sweep = launch.get("sweep");
    Path path = path(source, directory);
    return LaunchSpec.of(name, path)
        .withSource(path, source.origin())
        .withKernel(kernel == null ? none : kernel.expect(Json.Kind.STRING, "the kernel's name"))
        .withSizes(
            checkedSizes(global, 1),
            checkedSizes(point.substitute(launch.members().getOrDefault("local", none)), 1),
            checkedSizes(point.substitute(launch.members().getOrDefault("offset", none)), 0))
        .withArguments(point.arguments(args), directory)
        .withExpect(expectation(launch.get("expect")))
        .withSweep(sweep == null ? SweepChoices.AUTOMATIC : SweepChoices.read(sweep));
  }

  /** Fails early, before a device is started for nothing. */
  private static Json checkedSizes(Json sizes, long least) {
    if (!sizes.is(Json.Kind.NULL)) {
      Grids.sizes(sizes, least);
    }
    return sizes;
  }

  private static Verdict expectation(@Nullable Json expect) {
    if (expect == null) {
      return Verdict.CLEAN;
    }
    String text = expect.expect(Json.Kind.STRING, "\"clean\" or \"divergent\"").text();
    return switch (text) {
      case "clean" -> Verdict.CLEAN;
      case "divergent" -> Verdict.DIVERGENT;
      default ->
          throw expect.error(
              '"'
                  + Json.excerpt(text)
                  + "\" cannot be expected; "
                  + Spelling.advice(text, List.of("clean", "divergent")));
    };
  }

  private BuildOptions options(Json launch) {
    Json options = launch.get("options");
    if (options == null) {
      return BuildOptions.NONE;
    }
    String text =
        options.expect(Json.Kind.STRING, "one string, such as \"-DN=4 -Iinclude\"").text();
    try {
      return BuildOptions.parse(text, directory);
    } catch (InputException e) {
      throw options.error(e.problem());
    }
  }

  static Path path(Json path, Path directory) {
    if (path.expect(Json.Kind.STRING, "a file's path").text().isEmpty()) {
      throw path.unexpected("a file's path");
    }
    try {
      return directory.resolve(path.text());
    } catch (InvalidPathException e) {
      throw path.error("not a path that this system allows (" + e.getReason() + "); correct it");
    }
  }
}
