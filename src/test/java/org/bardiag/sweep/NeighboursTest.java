package org.bardiag.sweep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bardiag.analysis.Program;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Limits;
import org.bardiag.spec.Specs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighboursTest {
  private static final Limits LIMITS =
      new Limits(256, List.of(256L, 256L, 256L), 32768, 1 << 30, 65536, false);

  private static String variants(String source, String spec) {
    Program program =
        Program.parse(
            Preprocessor.run(
                    new SourceFile(Path.of("k.cl"), source), BuildOptions.NONE, names -> Map.of())
                .tokens());
    LaunchSpec launch =
        Specs.read(new SourceFile(Path.of("spec.json"), spec.replace('\'', '"'))).get(0);
    return new Neighbours(launch, program.unit(), program.signature("k"), LIMITS)
        .variants().stream().map(Variant::change).collect(Collectors.joining("; "));
  }

  private static String oneDimension(String body, int n, String sweep) {
    String source =
        """
        int outside(int id, int size) { return id >= size; }
        kernel void k(global int *all, global int *perGroup, local int *tile, int n) {
          int gid = get_global_id(0), lid = get_local_id(0), group = get_group_id(0), size = get_local_size(0);
        """
            + body
            + "}";
    return variants(
        source,
        "{'global': 256, 'local': 32, 'args': [{'count': 1024}, {'count': 8}, {'count': 64}, %d], 'sweep': %s}"
            .formatted(n, sweep));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      if (gid >= n) return;                            | 256  | n=255; n=239
      if (gid >= n) return;                            | 5000 | n=255; n=239
      if (outside(group * size + lid, n)) return;      | 256  | n=255; n=239
      if (gid * 4 >= n) return;                        | 1024 | n=1020; n=972
      if (gid >= n / 4) return;                        | 1024 | n=1023; n=959
      if (lid >= min(size, n - group * size)) return;  | 256  | n=255; n=239
      if (gid < n) all[n - 1 - gid] = 0;               | 256  | n=255; n=239
      for (int i = lid; i < n; i += size) all[i] = 0;  | 128  | n=127; n=111
      if (lid >= n) return;                            | 32   | ''
      if (lid < n) tile[lid] = 0;                      | 4    | ''
      if (all[gid] < n) return;                        | 256  | ''
      if (gid / n < 4) return;                         | 64   | ''
      for (int i = 0; i < n; i++) all[i] = 0;          | 256  | ''
      if (gid < n) all[1024 - n + gid] = 0;            | 256  | ''
      """)
  void lowersOnlySizes(String body, int n, String expected) {
    assertEquals(expected, oneDimension(body, n, "{'local': false}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      all[gid] = 0;                                    | local=16; local=8; local=64; local=128
      all[group * size + lid] = tile[size - 1 - lid];  | local=16; local=8; local=64
      perGroup[group] = 0;                             | local=64; local=128
      atomic_inc(perGroup + group); tile[2 * lid] = 0; | ''
      local int own[2][32]; own[1][lid] = 0;           | local=16; local=8
      for (int i = 0; i < size; i++) tile[i] = 0;      | local=16; local=8; local=64
      all[group * 128 + lid] = 0;                      | local=64; local=128
      tile[31 - lid] = 0;                              | local=16; local=8
      vstore2(0, lid, tile);                           | local=16; local=8
      all[gid / (size / 32)] = 0;                      | local=64; local=128
      if (lid >= n) return;                            | local=16; local=8
      """)
  void keepsOtherLocalSizesWithinTheArrays(String body, String expected) {
    assertEquals(expected, oneDimension(body, 32, "{'args': {'n': false}}"));
  }

  @Test
  void lowersTheWidthOfAFlattenedMatrix() {
    String source =
        """
        kernel void k(global int *a, int width, int height) {
          int x = get_global_id(0) % width, y = get_global_id(0) / width;
          if (y >= height) return;
          a[y * width + x] = 0;
        }""";
    assertEquals(
        "width=31; width=15; height=7; width=31 height=7",
        variants(
            source,
            "{'global': 256, 'local': 32, 'args': [{'count': 256}, 32, 8], 'sweep': {'local': false}}"));
  }

  @Test
  void takesWhatTheSpecListsOrPins() {
    assertEquals(
        "n=7; local=2",
        oneDimension("if (gid >= n) return;", 256, "{'local': [2], 'args': {'n': [7]}}"));
    assertEquals("", oneDimension("if (gid >= n) return;", 256, "false"));
  }

  @Test
  void lowersEachComponentAndHeedsTheRequiredSize() {
    String source =
        """
        __attribute__((reqd_work_group_size(4, 4, 1))) kernel void k(int2 size) {
          if (any((int2)(get_global_id(0), get_global_id(1)) >= size)) return;
        }""";
    assertEquals(
        "size=[15,8]; size=[13,8]; size=[16,7]; size=[16,5]; size=[15,7]",
        variants(source, "{'global': [16, 8], 'args': [[16, 8]]}"));
  }
}
