package org.bardiag.spec;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.types.Signature;

/** Turns a launch back into a spec file. */
public final class SpecWriter {
  private SpecWriter() {}

  /** The text of a spec that gives this launch when it is saved in {@code directory}. */
  public static String write(LaunchSpec spec, Signature signature, Path directory) {
    return write(spec, signature, path -> relative(path, directory));
  }

  /** The text of a spec with absolute paths, which can be saved anywhere. */
  public static String portable(LaunchSpec spec, Signature signature) {
    return write(spec, signature, path -> path.toAbsolutePath().toString());
  }

  /** The text of a spec in which {@code paths} spells each file and folder. */
  public static String write(LaunchSpec spec, Signature signature, Function<Path, String> paths) {
    Map<String, Json> keys = new LinkedHashMap<>();
    keys.put("source", Json.string(paths.apply(spec.source())));
    keys.put("kernel", Json.string(signature.kernel()));
    keys.put("global", spec.globalNode());
    if (!spec.localNode().is(Json.Kind.NULL)) {
      keys.put("local", spec.localNode());
    }
    Json offset = spec.offsetNode();
    if (!offset.is(Json.Kind.NULL) && Grids.sizes(offset, 0).stream().anyMatch(n -> n != 0)) {
      keys.put("offset", offset);
    }
    String options = options(spec.options(), paths);
    if (!options.isEmpty()) {
      keys.put("options", Json.string(options));
    }
    keys.put("args", arguments(spec, signature, paths));
    keys.put("expect", Json.string(spec.expect().toString()));
    return JsonWriter.document(Json.object(keys));
  }

  private static Json arguments(
      LaunchSpec spec, Signature signature, Function<Path, String> paths) {
    Map<String, Json> named = new LinkedHashMap<>();
    List<Json> values = spec.arguments(signature);
    for (int i = 0; i < values.size(); i++) {
      Signature.Parameter parameter = signature.parameters().get(i);
      Json value = values.get(i);
      Path file = spec.fileOf(value, parameter);
      if (file != null) {
        value = value.with("file", Json.string(paths.apply(file)));
      }
      named.put(parameter.name(), value);
    }
    return Json.object(named);
  }

  private static String options(BuildOptions options, Function<Path, String> paths) {
    return new BuildOptions(
            options.macros(),
            options.includeDirectories().stream().map(paths).map(Path::of).toList(),
            options.forcedIncludes().stream().map(paths).map(Path::of).toList(),
            options.compilerFlags())
        .toString();
  }

  /** A relative path where the two share a folder, so that they can be moved together. */
  private static String relative(Path path, Path directory) {
    Path target = path.toAbsolutePath().normalize();
    Path start = directory.toAbsolutePath().normalize();
    boolean related =
        target.getNameCount() > 0 && start.startsWith(target.getRoot().resolve(target.getName(0)));
    return (related ? start.relativize(target) : target)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
