package org.bardiag.exec;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** Folders and files that hold the user's data, and that only the user may read. */
public final class Folders {
  static final FileAttribute<?> PRIVATE =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));

  private Folders() {}

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.resolveSibling(""), PRIVATE);
    makePrivate(Files.writeString(file, text));
  }

  static void makePrivate(Path file) throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
  }

  /** Deletes what can be deleted, and follows no link. */
  public static void delete(Path path) {
    File[] children =
        Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) ? path.toFile().listFiles() : null;
    if (children != null) {
      for (File child : children) {
        delete(child.toPath());
      }
    }
    path.toFile().delete();
  }
}
