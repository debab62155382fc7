package org.bardiag;

import static org.bardiag.junit.BarrierAssertions.assertClean;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.junit.BarrierTests;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The examples of docs/java-api.md. */
class JavaApiExamplesTest {
  @Test
  void reversesEachGroup() {
    String source =
        """
        kernel void reverse(global int *data, local int *tile) {
          size_t lid = get_local_id(0);
          tile[lid] = data[get_global_id(0)];
          barrier(CLK_LOCAL_MEM_FENCE);
          data[get_global_id(0)] = tile[get_local_size(0) - 1 - lid];
        }
        """;
    Launch launch =
        Launch.ofSource(source)
            .global(6)
            .local(3)
            .arg("data", new int[] {1, 2, 3, 4, 5, 6})
            .sized("tile", 3);
    try (Bardiag bardiag = new Bardiag()) {
      Result result = assertClean(bardiag.check(launch));
      assertArrayEquals(new int[] {3, 2, 1, 6, 5, 4}, result.ints("data"));
    }
  }

  @TestFactory
  Stream<DynamicTest> kernels() {
    return BarrierTests.in(Path.of("examples"));
  }

  @Test
  void thePageShowsThisCode() throws IOException {
    String here =
        StringUtils.deleteWhitespace(
            Files.readString(Path.of("src/test/java/org/bardiag/JavaApiExamplesTest.java")));
    List<String> examples =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/java-api.md")))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertEquals(2, examples.size());
    examples.forEach(
        example -> assertTrue(here.contains(StringUtils.deleteWhitespace(example)), example));
  }
}
