package org.bardiag.install;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a separate Maven project against the library. */
class LibraryIT {
  /** The library goes into a repository of its own. The user's, chained behind it, is only read. */
  private static final String BUILD =
      """
      checkout=$1 version=$2 users_repository=$3
      artifact=repository/org/bardiag/bardiag/$version
      mkdir -p "$artifact"
      cp "$checkout/target/bardiag-$version.jar" "$artifact"
      cp "$checkout/pom.xml" "$artifact/bardiag-$version.pom"
      cp -r "$checkout/src/it/library-user" project
      "$checkout/mvnw" --batch-mode --file project "-Dbardiag.version=$version" \
          "-Dmaven.repo.local=$PWD/repository" "-Dmaven.repo.local.tail=$users_repository" test
      """;

  @Test
  void anotherProjectChecksItsKernels(@TempDir Path folder) throws Exception {
    Shell build =
        Shell.run(
                folder,
                BUILD,
                Path.of("").toAbsolutePath(),
                System.getProperty("bardiag.version"),
                System.getProperty("bardiag.repository"))
            .expect(0);
    assertTrue(
        build.out().contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0"), build.out());
  }
}
