package org.bardiag.spec;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.bardiag.source.SourceFile;

/** Reads launch files. */
public final class Specs {
  private Specs() {}

  /**
   * The launches of a JSON spec or of an Oclgrind {@code .sim} file; at least one.
   *
   * @throws org.bardiag.source.InputException if the file is wrong, whatever the kernel may be
   */
  public static List<LaunchSpec> read(Path specOrSim) {
    return read(SourceFile.read(specOrSim));
  }

  /** As {@link #read(Path)}, for text that is at hand. */
  public static List<LaunchSpec> read(SourceFile file) {
    return isSim(file.path()) ? List.of(SimReader.read(file)) : SpecReader.read(file);
  }

  public static boolean isSim(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".sim");
  }

  /** The folder that a file's relative paths start from. */
  public static Path directoryOf(Path file) {
    Path parent = file.getParent();
    return parent == null ? Path.of("") : parent;
  }
}
