package org.bardiag.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs scripts/setup with a package manager that only takes notes. */
class SetupScriptTest {
  private static final String RUN =
      """
      mkdir -p bin jdk/bin
      stub() { printf '#!/bin/sh\\n%s\\n' "$2" >"$1" && chmod +x "$1"; }
      stub jdk/bin/javac 'cat version'
      stub bin/apt-cache 'case $2 in *-21-*) echo "     21.0.1 500" ;; esac'
      stub bin/apt-get 'echo "$@" >>calls; echo noise; echo "javac 21.0.1" >version'
      stub bin/sudo 'exec "$@"'
      JAVA_HOME=$PWD/jdk PATH=$PWD/bin:$PATH "$1"
      """;
  private static final Path SETUP = Path.of("scripts/setup").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void anOldJdkIsReplacedByOneThatTheSystemHas() throws Exception {
    Files.writeString(folder.resolve("version"), "javac 1.8.0_402\n");
    Shell setup = Shell.run(folder, RUN, SETUP).expect(0);
    assertEquals("", setup.out());
    assertTrue(setup.err().contains("missing: a JDK"), setup.err());
    assertTrue(Files.readString(folder.resolve("calls")).contains(" openjdk-21-jdk-headless"));
  }

  @Test
  void whatIsThereIsLeftAlone() throws Exception {
    Files.writeString(folder.resolve("version"), "javac 17.0.15\n");
    String said = Shell.run(folder, RUN, SETUP).expect(0).err();
    assertFalse(said.contains("jdk") || said.contains("pocl"), said);
  }
}
