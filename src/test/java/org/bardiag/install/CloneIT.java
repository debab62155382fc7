package org.bardiag.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clones the working tree's content from a git URL, and lets {@code ./bardiag} build it. */
class CloneIT {
  private static final String CLONE =
      """
      git init -q origin
      git -C origin --work-tree="$1" add -A
      git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false \
          commit -q --no-verify -m 'The working tree'
      git clone -q "file://$PWD/origin" 'my clone'
      ln -s 'my clone/bardiag' .
      """;

  private static final String EIGHT_AT_ONCE =
      """
      for copy in 1 2 3 4 5 6 7 8; do
        ./bardiag run 'my clone/examples/sum.spec.json' >"report$copy" || echo $? &
      done
      wait
      """;

  @Test
  void buildsOnceAndAgainOnlyAfterAChange(@TempDir Path home) throws Exception {
    Shell.run(home, CLONE, Path.of("").toAbsolutePath()).expect(0);

    Shell first = Shell.run(home, EIGHT_AT_ONCE);
    assertEquals("1\n".repeat(8), first.out(), first.err());
    assertTrue(first.err().matches("bardiag: building.*\n"), first.err());
    assertEquals("8\n", Shell.run(home, "cat report? | grep -c 'reached by 40 of 64'").out());

    Shell touched = Shell.run(home, "touch 'my clone/pom.xml'; ./bardiag --version").expect(0);
    assertEquals("", touched.err());

    Shell broken = Shell.run(home, "echo '<' >>'my clone/pom.xml'; ./bardiag --version").expect(3);
    assertEquals("", broken.out());
    assertTrue(broken.err().endsWith("the build failed\n"), broken.err());
  }
}
