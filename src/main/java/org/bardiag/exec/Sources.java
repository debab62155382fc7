package org.bardiag.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.bardiag.device.Wire;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.SourceFile;

/**
 * All that builds one of the program's OpenCL programs, wherever it is written to.
 *
 * @param options with paths relative to that folder
 * @param files its headers, by relative path
 */
record Sources(String text, BuildOptions options, Map<String, String> files) {
  private static final Path HERE = Path.of("");

  /** The main file's name, which must not hide a header. */
  String fileName() {
    String name = "kernel.cl";
    while (text.contains('"' + name + '"') && !files.isEmpty()) {
      name = "main-" + name;
    }
    return name;
  }

  /** Equal for equal sources. */
  String key() {
    StringJoiner key = new StringJoiner("\0").add(options.toString()).add(text);
    for (Map.Entry<String, String> file : files.entrySet()) {
      key.add(file.getKey()).add(file.getValue());
    }
    return key.toString();
  }

  /** The main file under a name that is the same in every run, as drivers' caches need. */
  SourceFile mainFile() {
    return new SourceFile(
        Path.of("program-" + Integer.toHexString(text.hashCode()), fileName()), text);
  }

  BuildOptions optionsAt(Path folder) {
    return new BuildOptions(
        options.macros(),
        resolve(folder, options.includeDirectories()),
        resolve(folder, options.forcedIncludes()),
        options.compilerFlags());
  }

  void writeTo(Path folder) throws IOException {
    Folders.write(folder.resolve(fileName()), text);
    for (Path directory : optionsAt(folder).includeDirectories()) {
      Files.createDirectories(directory, Folders.PRIVATE);
    }
    for (Map.Entry<String, String> file : files.entrySet()) {
      Folders.write(folder.resolve(file.getKey()), file.getValue());
    }
  }

  void write(Wire wire) throws IOException {
    wire.putString(text).putString(options.toString()).putInt(files.size());
    for (Map.Entry<String, String> file : files.entrySet()) {
      wire.putString(file.getKey()).putString(file.getValue());
    }
  }

  static Sources read(Wire wire) throws IOException {
    return new Sources(
        wire.getString(), BuildOptions.parse(wire.getString(), HERE), readFiles(wire));
  }

  static Map<String, String> readFiles(Wire wire) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (int left = wire.getInt(); left > 0; left--) {
      files.put(wire.getString(), wire.getString());
    }
    return files;
  }

  private static List<Path> resolve(Path folder, List<Path> paths) {
    List<Path> resolved = new ArrayList<>();
    for (Path path : paths) {
      resolved.add(folder.resolve(path));
    }
    return resolved;
  }
}
