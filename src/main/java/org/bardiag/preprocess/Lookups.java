package org.bardiag.preprocess;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;

/**
 * All that preprocessing a source learnt from the file system.
 *
 * @param headers each file that was included, once
 * @param present where {@code __has_include} found a file
 * @param absent where a header was looked for in vain
 */
public record Lookups(List<SourceFile> headers, List<Path> present, List<Path> absent) {
  /** Whether they would give the same now. Time stamps can lie, so the texts are compared. */
  public boolean stillHold() {
    for (Path path : present) {
      if (!Files.isRegularFile(path)) {
        return false;
      }
    }
    for (Path path : absent) {
      if (Files.isRegularFile(path)) {
        return false;
      }
    }
    try {
      for (SourceFile header : headers) {
        if (!Files.isRegularFile(header.path())
            || !SourceFile.read(header.path()).text().equals(header.text())) {
          return false;
        }
      }
      return true;
    } catch (InputException unreadable) {
      return false;
    }
  }
}
