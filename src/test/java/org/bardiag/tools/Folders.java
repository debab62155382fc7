package org.bardiag.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Whole folders of files. */
public final class Folders {
  private Folders() {}

  /** The files below a folder whose names have one of these endings, in order. */
  public static List<Path> find(Path folder, String... endings) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
          .sorted()
          .toList();
    }
  }

  /** Removes a scratch folder and all that is in it. */
  public static void delete(Path folder) throws IOException {
    for (Path path : find(folder, "").stream().sorted(Comparator.reverseOrder()).toList()) {
      Files.delete(path);
    }
  }
}
