package org.bardiag.exec;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
    Path partial = folder.resolve(key + "." + System.nanoTime());
    try {
      Files.createDirectories(folder, Folders.PRIVATE);
      try (FileChannel file =
          FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        Wire wire = new Wire(file);
        sources.write(wire);
        wire.flush();
      }
      Files.move(partial, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // A later run will say that it does not know this binary.
      Folders.delete(partial);
    }
  }

  /** Also looks in the caches of the host, which are in {@code hostCaches}. */
  Recipe find(byte[] binary, Path hostCaches) {
    String text = pyopenclSource(binary, hostCaches.resolve("pyopencl").toFile());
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

  /** pyopencl keeps each binary beside its source, so a cache that is already warm will do. */
  private static @Nullable String pyopenclSource(byte[] binary, File caches) {
    for (File cache : children(caches)) {
      for (File entry : children(cache)) {
        File stored = new File(entry, "binary");
        try {
          if (stored.length() == binary.length
              && Arrays.equals(binary, Files.readAllBytes(stored.toPath()))) {
            return Files.readString(entry.toPath().resolve("source.cl"));
          }
        } catch (IOException e) {
          // pyopencl is replacing this entry.
        }
      }
    }
    return null;
  }

  private static File[] children(File folder) {
    File[] children = folder.listFiles();
    return children == null ? new File[0] : children;
  }

  private static String digest(byte[] binary) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(binary));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }
}
