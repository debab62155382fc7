package example;

import static org.bardiag.junit.BarrierAssertions.assertClean;
import static org.bardiag.junit.BarrierAssertions.assertDivergent;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.nio.file.Path;
import org.bardiag.Bardiag;
import org.bardiag.Launch;
import org.bardiag.Result;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReverseTest {
  @AutoClose private static final Bardiag BARDIAG = new Bardiag();

  private static final Launch REVERSE =
      Launch.of(Path.of("src/test/resources/reverse.cl"))
          .global(4)
          .local(4)
          .arg("data", new int[] {1, 2, 3, 4})
          .sized("copy", 4);

  @Test
  void aFullGroupIsReversed() {
    Result result = assertClean(BARDIAG.check(REVERSE.arg("n", 4)));
    assertArrayEquals(new int[] {4, 3, 2, 1}, result.ints("data"));
  }

  @Test
  void aShortInputDiverges() {
    assertDivergent(BARDIAG.check(REVERSE.arg("n", 3)));
  }
}
