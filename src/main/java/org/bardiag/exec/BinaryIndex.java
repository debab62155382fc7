package org.bardiag.exec;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bardiag.cache.CacheFiles;
import org.bardiag.device.Wire;
import org.jspecify.annotations.Nullable;

/** Finds the sources of a program binary that comes back from a host's cache. */
final class BinaryIndex {
  private static final Recipe NO_SOURCE =
      new Recipe.Unknown(
          "its program was made from a binary whose source bardiag has not seen; if the binary"
              + " comes from a cache, empty that cache and run again");

  private final Path folder;
  private final Map<String, Sources> seen = new ConcurrentHashMap<>();

  /** An index that lasts from run to run in {@code folder}. */
  BinaryIndex(Path folder) {
    this.folder = folder;
  }

  void remember(byte[] binary, Sources sources) {
    String key = digest(binary);
    if (seen.put(key, sources) != null) {
      return;
    }
    // If this fails, a later run will say that it does not know this binary.
    CacheFiles.replace(folder, key, file -> write(sources, file));
  }

  private static void write(Sources sources, Path file) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      Wire wire = new Wire(channel);
      sources.write(wire);
      wire.flush();
    }
  }

  Recipe find(byte[] binary, PyopenclCache pyopencl) {
    String text = pyopencl.sourceOf(binary);
    if (text != null) {
      return new Recipe.TextOnly(text);
    }
    Sources sources = recall(digest(binary));
    return sources == null ? NO_SOURCE : new Recipe.Known(sources);
  }

  private @Nullable Sources recall(String key) {
    if (seen.containsKey(key)) {
      return seen.get(key);
    }
    try (FileChannel file = FileChannel.open(folder.resolve(key))) {
      return Sources.read(new Wire(file));
    } catch (IOException e) {
      return null;
    }
  }

  private static String digest(byte[] binary) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(binary));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }
}
