package org.bardiag.check;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.bardiag.report.LaunchReport;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;

/**
 * A checked launch.
 *
 * @param buffers its global buffers and images, in parameter order; none if it did not run to its
 *     end
 */
public record CheckResult(LaunchReport report, List<DeviceBuffer> buffers) {
  /** The buffer of the parameter with this name. */
  public DeviceBuffer buffer(String name) {
    for (DeviceBuffer buffer : buffers) {
      if (buffer.name().equals(name)) {
        return buffer;
      }
    }
    throw new IllegalArgumentException("the launch left no buffer named '" + name + "'");
  }

  /** Writes each buffer, raw, to {@code folder/<parameter>.bin}. A file is replaced only whole. */
  public void saveBuffers(Path folder) {
    try {
      for (DeviceBuffer buffer : buffers) {
        Files.createDirectories(folder);
        save(buffer, folder.resolve(buffer.name() + ".bin"));
      }
    } catch (IOException e) {
      String cause =
          e instanceof FileAlreadyExistsException ? "it is not a folder" : SourceFile.describe(e);
      throw new InputException("cannot save the buffers in " + folder + ": " + cause);
    }
  }

  private static void save(DeviceBuffer buffer, Path file) throws IOException {
    Path partial = file.resolveSibling("." + file.getFileName() + "." + System.nanoTime());
    partial.toFile().deleteOnExit();
    try {
      try (FileChannel out =
          FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        buffer.copyTo(out);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
