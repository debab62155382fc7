package org.bardiag.exec;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** pyopencl keeps each binary beside its source, so a cache that is already warm will do. */
final class PyopenclCache {
  private final File folder;
  private final Map<Long, List<Path>> binariesBySize = new HashMap<>();

  /** The cache of a process whose caches are in {@code hostCaches}. */
  PyopenclCache(Path hostCaches) {
    folder = hostCaches.resolve("pyopencl").toFile();
  }

  @Nullable String sourceOf(byte[] binary) {
    String source = amongListed(binary);
    if (source != null) {
      return source;
    }
    list();
    return amongListed(binary);
  }

  private @Nullable String amongListed(byte[] binary) {
    for (Path stored : binariesBySize.getOrDefault((long) binary.length, List.of())) {
      try {
        if (Arrays.equals(binary, Files.readAllBytes(stored))) {
          return Files.readString(stored.resolveSibling("source.cl"));
        }
      } catch (IOException e) {
        // pyopencl is replacing this entry.
      }
    }
    return null;
  }

  private void list() {
    binariesBySize.clear();
    for (File version : children(folder)) {
      for (File entry : children(version)) {
        File stored = new File(entry, "binary");
        binariesBySize
            .computeIfAbsent(stored.length(), size -> new ArrayList<>())
            .add(stored.toPath());
      }
    }
  }

  private static File[] children(File parent) {
    File[] children = parent.listFiles();
    return children == null ? new File[0] : children;
  }
}
