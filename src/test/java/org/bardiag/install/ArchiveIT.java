package org.bardiag.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Installs the archive outside the checkout, and uses it through a link. */
class ArchiveIT {
  private static final String VERSION = System.getProperty("bardiag.version");
  private static final String NAME = "bardiag-" + VERSION;

  @TempDir static Path home;

  @BeforeAll
  static void install() throws Exception {
    String script =
        """
        mkdir 'my tools'
        tar -xzf "$1" -C 'my tools'
        ln -s "my tools/$2/bin/bardiag" .
        cp -r "my tools/$2/examples" .
        """;
    Shell.run(home, script, Path.of("target", NAME + ".tar.gz").toAbsolutePath(), NAME).expect(0);
  }

  /** This Java, and each other installed one that is new enough. */
  static Set<Path> javas() throws IOException {
    Path current = Path.of(System.getProperty("java.home")).toRealPath();
    Set<Path> homes = new TreeSet<>(Set.of(current));
    try (Stream<Path> siblings = Files.list(current.getParent())) {
      for (Path sibling : siblings.toList()) {
        Path release = sibling.resolve("release");
        if (Files.exists(release)
            && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
          homes.add(sibling.toRealPath());
        }
      }
    }
    return homes;
  }

  @ParameterizedTest
  @MethodSource("javas")
  void findsTheBugWithoutWarnings(Path java) throws Exception {
    Shell run =
        Shell.run(home, "JAVA_HOME=$1 ./bardiag run examples/sum.spec.json", java).expect(1);
    assertTrue(run.out().contains("barrier reached by 40 of 64"), run.out());
    assertEquals("", run.err());
  }

  @ParameterizedTest
  @MethodSource("javas")
  void theJarRunsByItself(Path java) throws Exception {
    String script = "\"$1/bin/java\" -jar \"$2\" run examples/sum-fixed.spec.json";
    Path jar = Path.of("target/bardiag.jar").toAbsolutePath();
    assertEquals("", Shell.run(home, script, java, jar).expect(0).err());
  }

  @Test
  void theCLocaleGetsAnAsciiMapAndCanNameAnyFile() throws Exception {
    String script =
        """
        name=$(printf 'gr\\303\\266\\303\\237e.cl')
        cp examples/sum.cl "$name"
        LC_ALL=C ./bardiag run "$name" --args examples/sum.spec.json
        """;
    String report = Shell.run(home, script).expect(1).out();
    assertTrue(report.startsWith("größe.cl:7:9: error") && report.contains("##.."), report);
  }

  @Test
  void laterStartsUseAClassArchive() throws Exception {
    // Java 17 archives no classes from a jar whose path has a space.
    String script =
        """
        cp -r 'my tools'/bardiag-* plain
        plain/bin/bardiag run examples/sum-fixed.spec.json
        BARDIAG_JAVA_OPTS=-Xlog:class+load plain/bin/bardiag --version
        """;
    String log = Shell.run(home, script).expect(0).out();
    assertTrue(log.contains("org.bardiag.cli.Main source: shared objects file"), log);
  }

  @Test
  void knowsItsVersion() throws Exception {
    assertEquals(
        new Shell(0, "bardiag " + VERSION + "\n", ""), Shell.run(home, "./bardiag --version"));
  }

  @Test
  void aMissingJavaIsNotMistakenForDivergence() throws Exception {
    Shell run = Shell.run(home, "JAVA_HOME=$PWD/absent ./bardiag --version").expect(3);
    assertTrue(run.err().contains("JAVA_HOME"), run.err());
  }

  @Test
  void javaOptionsThatDoNotWorkAreNotMistakenForDivergence() throws Exception {
    Shell run = Shell.run(home, "BARDIAG_JAVA_OPTS=-Xmx8gb ./bardiag --version").expect(3);
    assertTrue(run.err().contains("BARDIAG_JAVA_OPTS=-Xmx8gb"), run.err());
  }

  @Test
  void theUserMayChooseTheCollector() throws Exception {
    Shell.run(home, "BARDIAG_JAVA_OPTS=-XX:+UseG1GC ./bardiag --version").expect(0);
    Shell.run(home, "JAVA_TOOL_OPTIONS='-XX:+UseParallelGC -Xmx1g' ./bardiag --version").expect(0);
  }

  @ParameterizedTest
  @MethodSource("javas")
  void execFindsTheLaunchOfAnotherProcess(Path java) throws Exception {
    String script = "JAVA_HOME=$1 ./bardiag exec -- ./bardiag run examples/sum-fixed.spec.json";
    String report = Shell.run(home, script, java).expect(0).err();
    assertTrue(report.startsWith("kernel ") && report.contains("clean: 2 launches"), report);
  }

  @Test
  void theZipHasTheWindowsLauncherAndTheCompletions() throws IOException {
    try (ZipFile zip = new ZipFile("target/" + NAME + ".zip")) {
      for (String file :
          Set.of(
              "bin/bardiag.cmd",
              "lib/bardiag.jar",
              "share/bash-completion/completions/bardiag",
              "share/zsh/site-functions/_bardiag",
              "share/fish/vendor_completions.d/bardiag.fish")) {
        assertTrue(zip.getEntry(NAME + "/" + file).getSize() > 0, file);
      }
    }
  }
}
