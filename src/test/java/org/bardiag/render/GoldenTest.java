package org.bardiag.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares reports with the files in GOLDEN. To accept a change, run with -Dgolden.update=true. */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/org/bardiag/render");

  @ParameterizedTest
  @EnumSource
  void severalLaunches(Format format) throws IOException {
    String report = Samples.render(format, Samples.mixed());
    assertGolden("mixed." + format, report.replace(Version.number(), "VERSION"));
  }

  @Test
  void everyWayToSplit() throws IOException {
    assertGolden(
        "wordings.text",
        Samples.otherWordings().stream()
            .map(new TextReport(Style.PLAIN)::of)
            .collect(Collectors.joining("\n")));
  }

  @Test
  void mapsStaySmall() throws IOException {
    assertGolden(
        "maps.text",
        Stream.of(
                Samples.shape(i -> i < 1000, 4096L),
                Samples.shape(i -> i < 90, 100L),
                Samples.shape(i -> i % 16 < 10 && i / 16 < 12, 16L, 16L),
                Samples.shape(i -> i % 8 < 5 && i / 32 < 3, 8L, 4L, 4L),
                Samples.shape(i -> i < 1030, 1024L, 4L),
                Samples.shape(i -> i < 3, 1L, 8L),
                Samples.shape(i -> i % 64 <= i / 64, 64L, 64L))
            .map(finding -> GroupMap.of(finding, Style.PLAIN))
            .collect(Collectors.joining("\n")));
  }

  private static void assertGolden(String name, String actual) throws IOException {
    Path file = GOLDEN.resolve(name);
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(file, actual);
    }
    assertEquals(Files.readString(file), actual);
  }
}
