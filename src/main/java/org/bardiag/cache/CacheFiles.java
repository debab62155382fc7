package org.bardiag.cache;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Where the caches are, and how their files are written. */
public final class CacheFiles {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  /** Writes a file that does not exist yet. */
  public interface Writer {
    void write(Path file) throws IOException;
  }

  private CacheFiles() {}

  /** A folder in {@code BARDIAG_CACHE}, else in "bardiag" in the user's cache folder. */
  public static Path folder(String name) {
    String own = variable("BARDIAG_CACHE");
    if (!own.isEmpty()) {
      return Path.of(own, name);
    }
    String shared = variable(WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    if (!shared.isEmpty()) {
      return Path.of(shared, "bardiag", name);
    }
    String home = variable("HOME");
    return Path.of(
        home.isEmpty() ? System.getProperty("user.home") : home, ".cache", "bardiag", name);
  }

  /**
   * Writes a file if it can, in a folder that only the user may read. Readers see the old file or
   * the new one, never a part.
   */
  public static void replace(Path folder, String name, Writer writer) {
    Path partial = folder.resolve(name + "." + System.nanoTime());
    try {
      if (WINDOWS) {
        Files.createDirectories(folder);
      } else {
        Files.createDirectories(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      }
      writer.write(partial);
      Files.move(partial, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      partial.toFile().delete();
    }
  }

  private static String variable(String name) {
    String value = System.getenv(name);
    return value == null ? "" : value;
  }
}
