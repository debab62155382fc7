package org.bardiag.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.bardiag.tools.Folders;
import org.bardiag.tools.Subprocess;

/** A package with kernel sources. Each is unpacked into a folder of its name. */
enum DebianPackage {
  DARKTABLE,
  HASHCAT_DATA,
  PIGLIT,
  PYTHON3_SILX,
  PYTHON3_PYFAI;

  private static final Duration DOWNLOAD_LIMIT = Duration.ofMinutes(20);

  /** Its kernel files, after downloading it if it is not in {@code packages} yet. */
  List<Path> files(Path packages) throws IOException {
    Path folder = packages.resolve(toString());
    if (!Files.isDirectory(folder)) {
      download(packages, folder);
    }
    return Folders.find(folder, ".cl", ".program_test");
  }

  Unit unit(Path file, Path packages) throws IOException {
    return switch (this) {
      case DARKTABLE -> Hosts.darktable(file);
      case HASHCAT_DATA -> Hosts.hashcat(file);
      case PIGLIT -> Hosts.piglit(file);
      case PYTHON3_SILX, PYTHON3_PYFAI -> Hosts.silx(file, PYTHON3_SILX.files(packages));
    };
  }

  private void download(Path packages, Path folder) throws IOException {
    System.err.println("downloading " + this);
    Files.createDirectories(packages);
    Path scratch = Files.createTempDirectory(packages, "download");
    try {
      runIn(scratch, "apt-get", "download", toString());
      runIn(
          scratch, "dpkg", "-x", Folders.find(scratch, ".deb").get(0).getFileName() + "", "files");
      Files.move(scratch.resolve("files"), folder);
    } finally {
      Folders.delete(scratch);
    }
  }

  private static void runIn(Path folder, String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Subprocess.run(builder, DOWNLOAD_LIMIT, process -> {}).expecting(0);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
