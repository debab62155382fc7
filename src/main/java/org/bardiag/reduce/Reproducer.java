package org.bardiag.reduce;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.bardiag.source.LocatedException;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.SpecWriter;
import org.bardiag.spec.StarterSpec;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/**
 * The files of a reduced kernel, which need nothing outside their folder.
 *
 * @param source the text of {@code kernel.cl}
 * @param spec the text of {@code spec.json}; null if no kernel can be parsed
 * @param data the user's files that the spec needs, by their names in the folder
 */
public record Reproducer(String source, @Nullable String spec, Map<String, Path> data) {
  static Reproducer of(Draft draft) {
    String source = draft.listing().text();
    if (draft.setup().launch() == null) {
      String flags = draft.setup().options().toString().replace("*/", "* /");
      return new Reproducer(
          flags.isEmpty() ? source : "/* Build with " + flags + " */\n" + source,
          starter(draft),
          Map.of());
    }
    LaunchSpec spec = draft.spec();
    Signature signature = draft.signature();
    Map<Path, String> names = new LinkedHashMap<>();
    List<Json> values = spec.arguments(signature);
    for (int i = 0; i < values.size(); i++) {
      Signature.Parameter parameter = signature.parameters().get(i);
      Path file = spec.fileOf(values.get(i), parameter);
      if (file != null) {
        names.put(
            file,
            parameter.name()
                + (file.toString().toLowerCase(Locale.ROOT).endsWith(".npy") ? ".npy" : ".bin"));
      }
    }
    Map<String, Path> data = new LinkedHashMap<>();
    names.forEach((file, name) -> data.put(name, file));
    return new Reproducer(
        source,
        SpecWriter.write(spec, signature, path -> names.getOrDefault(path, path.toString())),
        data);
  }

  /** A build failure needs no launch, but a spec carries the options, and {@code run} takes it. */
  private static @Nullable String starter(Draft draft) {
    for (String kernel : draft.code().kernelNames()) {
      try {
        Signature signature = draft.program().signature(kernel);
        LaunchSpec spec =
            StarterSpec.of(Draft.SOURCE, draft.setup().options(), signature, draft.code().tokens());
        return SpecWriter.write(spec, signature, Path::toString);
      } catch (LocatedException unreadable) {
        return null;
      }
    }
    return null;
  }

  public long lines() {
    return source.lines().count();
  }
}
