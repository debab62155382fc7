package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;
  private Path old;

  @BeforeEach
  void writeOldFile() throws IOException {
    old = Files.writeString(folder.resolve("old"), "old");
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    OutputFile.Content halfDone =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("full");
        };
    assertThrows(InconclusiveException.class, () -> new OutputFile(old).write(halfDone));
    assertEquals("old", Files.readString(old));
    assertArrayEquals(new String[] {"old"}, folder.toFile().list());
  }

  @Test
  void linksAndPermissionsSurvive() throws IOException {
    Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), old);
    new OutputFile(link).write(out -> out.write('x'));
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("x", Files.readString(old));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(old)));
  }

  @Test
  void missingFoldersAreMade() throws IOException {
    new OutputFile(folder.resolve("a/b/c")).write(out -> out.write('x'));
    assertEquals("x", Files.readString(folder.resolve("a/b/c")));
  }

  @Test
  void hopelessPathsAreRefusedAtOnce() {
    assertThrows(InputException.class, () -> new OutputFile(folder));
    assertThrows(InputException.class, () -> new OutputFile(old.resolve("a/b")));
  }

  @Test
  void anInputIsSparedUnderAnyName() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), old);
    for (Path name : List.of(old, link, folder.resolve("absent/../old"))) {
      assertThrows(InputException.class, () -> new OutputFile(name).spare(List.of(old)));
    }
  }
}
