package org.bardiag.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bardiag.cache.Shelf;
import org.bardiag.check.Checker;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Lookups;
import org.bardiag.preprocess.TokenWriter;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;

/**
 * Copies the headers of a build while they are as the driver saw them. The copies keep their places
 * in a mirror of the file system, so that every include finds the same file there.
 */
final class HeaderCapture {
  private static final Path MIRROR = Path.of("headers");
  private static final Path EMBEDDED_MIRROR = Path.of("embedded");

  /** Holds the headers that {@code clCompileProgram} was given as texts. */
  private final Path embedded;

  private HeaderCapture(Path embedded) {
    this.embedded = embedded;
  }

  /** A build as the layer reports it. */
  record Build(String text, String options, Path directory, Map<String, String> headers) {}

  static Sources capture(Build build, Checker checker, Workspace workspace, Shelf shelf)
      throws IOException {
    BuildOptions given = BuildOptions.parse(build.options(), build.directory());
    Sources bare =
        new Sources(
            build.text(),
            new BuildOptions(given.macros(), List.of(), List.of(), given.compilerFlags()),
            Map.of());
    if (!build.text().contains("include") && given.forcedIncludes().isEmpty()) {
      return bare;
    }
    Path embedded = workspace.newName();
    try {
      for (Map.Entry<String, String> header : build.headers().entrySet()) {
        Path file = embedded.resolve(header.getKey()).normalize();
        if (!file.startsWith(embedded)) {
          throw new InconclusiveException(
              "the name of its embedded header "
                  + header.getKey()
                  + " is not a plain relative path");
        }
        Folders.write(file, header.getValue());
      }
      // Drivers search the working directory before the folders of -I.
      boolean embeds = !build.headers().isEmpty();
      List<Path> first = embeds ? List.of(embedded, build.directory()) : List.of(build.directory());
      BuildOptions options = new BuildOptions(List.of(), first, List.of(), List.of()).plus(given);
      // The folder of embedded headers has another name in each run.
      Lookups found =
          embeds
              ? checker.preprocess(bare.mainFile(), options).lookups()
              : HeaderSearch.run(bare.mainFile(), options, checker, shelf);
      return found.headers().isEmpty() && found.present().isEmpty()
          ? bare
          : new HeaderCapture(embedded).mirror(build.text(), options, found);
    } finally {
      Folders.delete(embedded);
    }
  }

  private Sources mirror(String text, BuildOptions options, Lookups found) {
    Map<String, String> files = new TreeMap<>();
    for (Path tested : found.present()) {
      files.put(mirrored(tested).toString(), "");
    }
    List<SourceFile> headers = found.headers();
    for (SourceFile header : headers) {
      Path path = header.path().normalize();
      Path name = path.startsWith(embedded) ? embedded.relativize(path) : path;
      String copy =
          TokenWriter.lineDirective(1, name.toString()) + relative(header.text(), headers);
      files.put(mirrored(path).toString(), copy);
    }
    List<Path> directories = mirrored(options.includeDirectories());
    directories.add(MIRROR);
    return new Sources(
        relative(text, headers),
        new BuildOptions(
            options.macros(),
            directories,
            mirrored(options.forcedIncludes()),
            options.compilerFlags()),
        files);
  }

  /** Turns includes of absolute paths into ones that start at the mirror. */
  private static String relative(String text, List<SourceFile> headers) {
    String changed = text;
    for (int i = 0; i < headers.size() && (text.contains("\"/") || text.contains("</")); i++) {
      String path = headers.get(i).path().toString();
      String inMirror = "<" + Path.of(path).normalize().toString().substring(1) + ">";
      if (path.startsWith("/")) {
        changed = changed.replace('"' + path + '"', inMirror).replace('<' + path + '>', inMirror);
      }
    }
    return changed;
  }

  private List<Path> mirrored(List<Path> paths) {
    List<Path> copies = new ArrayList<>();
    for (Path path : paths) {
      copies.add(mirrored(path));
    }
    return copies;
  }

  private Path mirrored(Path path) {
    Path whole = path.toAbsolutePath().normalize();
    return whole.startsWith(embedded)
        ? EMBEDDED_MIRROR.resolve(embedded.relativize(whole))
        : MIRROR.resolve(whole.toString().substring(1));
  }
}
