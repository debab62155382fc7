package org.bardiag.suite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;

/** Finds launches. Their order depends on names alone, so every machine shards them alike. */
public final class Discovery {
  private final List<Entry> entries = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();

  private Discovery() {}

  /**
   * The launches of each file that is named, and of every {@code spec.json}, {@code *.spec.json}
   * and {@code *.sim} below each folder; each once.
   *
   * @throws InputException if a path does not exist, or there is no spec at all
   */
  public static List<Entry> below(List<Path> paths) {
    Discovery discovery = new Discovery();
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new InputException("cannot read " + path + ": no such file or directory");
      }
      discovery.search(path);
    }
    if (discovery.entries.isEmpty()) {
      throw new InputException(
          "there is no spec.json, *.spec.json or *.sim below "
              + StringUtils.join(paths, ", ")
              + "; 'bardiag init' writes a spec");
    }
    return discovery.entries;
  }

  /** Follows links, and so remembers real paths in order not to go round in circles. */
  private void search(Path start) {
    Deque<Path> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      Path path = pending.pop();
      try {
        if (!Files.isDirectory(path)) {
          read(path, path.equals(start));
        } else if (seen.add(path.toRealPath())) {
          try (Stream<Path> children = Files.list(path)) {
            children
                .filter(Discovery::isWanted)
                .sorted(Comparator.comparing(Path::toString).reversed())
                .forEach(pending::push);
          }
        }
      } catch (IOException e) {
        cannotRead(path, SourceFile.describe(e));
      } catch (UncheckedIOException e) {
        cannotRead(path, e.getMessage() == null ? "input error" : e.getMessage());
      }
    }
  }

  private static boolean isWanted(Path path) {
    String name = String.valueOf(path.getFileName());
    // macOS leaves "._" twins of files in archives.
    boolean spec =
        (name.equals("spec.json") || name.endsWith(".spec.json") || Specs.isSim(path))
            && !name.startsWith("._");
    return spec || Files.isDirectory(path);
  }

  private void read(Path file, boolean named) throws IOException {
    // A link to a spec is another launch, because the spec's paths start at the link.
    if (!seen.add(Specs.directoryOf(file).toRealPath().resolve(file.getFileName()))) {
      return;
    }
    if (!named && Files.exists(file) && !Files.isRegularFile(file)) {
      cannotRead(file, "it is not a regular file");
      return;
    }
    try {
      for (LaunchSpec spec : Specs.read(file)) {
        entries.add(new Entry.Launch(file, spec));
      }
    } catch (InputException e) {
      entries.add(new Entry.Unreadable(file, e));
    }
  }

  private void cannotRead(Path path, String cause) {
    entries.add(
        new Entry.Unreadable(path, new InputException("cannot read " + path + ": " + cause)));
  }
}
