package org.bardiag.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;

/** A file to be written: vetted before the long work, and then replaced whole or not at all. */
final class OutputFile {
  /** Writes a file's bytes. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path path;

  /** Refuses a path that could not be written. Missing folders are made only on writing. */
  OutputFile(Path given) {
    // Making "new" would turn "new/../input" into a file that the checks here did not see.
    path =
        Files.exists(given) || Files.exists(given.resolveSibling("")) ? given : given.normalize();
    if (Files.isDirectory(path)) {
      throw new InputException("cannot write " + path + ": it is a folder");
    }
    if (!Files.exists(path)) {
      requireFolder(path.toAbsolutePath().resolveSibling(""));
    } else if (!Files.isWritable(path)) {
      throw new InputException("cannot write " + path + ": permission denied");
    }
  }

  /** Refuses a folder, present or yet to be made, that could not take new files. */
  static void requireFolder(Path folder) {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing)) {
      throw new InputException("cannot write into " + existing + ": it is not a folder");
    }
    if (!Files.isWritable(existing)) {
      throw new InputException("cannot write into " + existing + ": permission denied");
    }
  }

  /** Refuses to be one of the command's inputs, under whatever name. */
  void spare(Collection<Path> inputs) {
    if (!Files.isRegularFile(path)) {
      return;
    }
    for (Path input : inputs) {
      try {
        if (Files.exists(input) && Files.isSameFile(path, input)) {
          throw new InputException(
              "writing " + path + " would overwrite the input " + input + "; choose another place");
        }
      } catch (IOException e) {
        throw new InputException("cannot read " + input + ": " + SourceFile.describe(e));
      }
    }
  }

  /** Refuses to replace anything. */
  void requireNew() {
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !isStream()) {
      throw new InputException(path + " exists already; remove it, or choose another name");
    }
  }

  /** Where relative paths in the file should start. */
  Path folder() {
    return isStream() ? Path.of("") : path.resolveSibling("");
  }

  void write(Content content) {
    try {
      if (isStream()) {
        writeTo(path, StandardOpenOption.APPEND, content);
      } else {
        replace(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath(), content);
      }
    } catch (IOException e) {
      throw new InconclusiveException("cannot write " + path + ": " + SourceFile.describe(e));
    }
  }

  /** Whether this is a pipe, a device or a name like /dev/stdout, which must not be replaced. */
  private boolean isStream() {
    boolean descriptor = path.startsWith("/dev/fd") || Path.of("/dev").equals(path.getParent());
    return Files.exists(path) && (descriptor || !Files.isRegularFile(path));
  }

  private static void replace(Path target, Content content) throws IOException {
    Path draft = target.resolveSibling(".bardiag-" + System.nanoTime() + ".tmp");
    Path folder = target.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    draft.toFile().deleteOnExit();
    try {
      Files.createFile(draft);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      writeTo(draft, StandardOpenOption.WRITE, content);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void writeTo(Path file, StandardOpenOption mode, Content content)
      throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, mode))) {
      content.writeTo(out);
    }
  }
}
