package org.bardiag.device;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * A worker's private working directory. It holds the socket, JOCL's unpacked library, and whatever
 * a crashing driver dumps there. Both processes delete it, so it goes whichever of them dies.
 */
public record ScratchFolder(Path path) {
  /** The shortest limit among the systems, that of macOS. */
  private static final int MAX_SOCKET_PATH_BYTES = 103;

  /** Chooses a new name. Files.createTempDirectory would spend 30 ms on a SecureRandom. */
  public static ScratchFolder choose() {
    long unique = System.nanoTime() * 31 + System.identityHashCode(new Object());
    String name = "bardiag-" + Long.toUnsignedString(unique, Character.MAX_RADIX);
    ScratchFolder folder =
        new ScratchFolder(Path.of(System.getProperty("java.io.tmpdir"), name).toAbsolutePath());
    int length = folder.socket().toString().getBytes(StandardCharsets.UTF_8).length;
    return length <= MAX_SOCKET_PATH_BYTES || WorkerCommand.WINDOWS
        ? folder
        : new ScratchFolder(Path.of("/tmp", name));
  }

  /** Fails if anything has the name already, so nobody else can have prepared the folder. */
  public void create() throws IOException {
    if (WorkerCommand.WINDOWS) {
      Files.createDirectory(path);
    } else {
      Files.createDirectory(
          path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
  }

  public Path socket() {
    return path.resolve("socket");
  }

  /** Deletes what can be deleted; Windows keeps a library until the worker has ended. */
  public void empty() {
    File[] files = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
    for (File file : files == null ? new File[0] : files) {
      file.delete();
    }
  }

  public void delete() {
    empty();
    path.toFile().delete();
  }
}
