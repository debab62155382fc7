package org.bardiag;

import static org.bardiag.junit.BarrierAssertions.assertClean;
import static org.bardiag.junit.BarrierAssertions.assertDivergent;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bardiag.junit.BarrierTests;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BardiagTest {
  private static final Bardiag BARDIAG = new Bardiag();
  private static final String GUARDED =
      """
      kernel void k(global float *data, int n) {
        if (get_global_id(0) >= n) return;
        barrier(CLK_LOCAL_MEM_FENCE);
        data[get_global_id(0)] *= 2;
      }
      """;
  private static final Launch FULL =
      Launch.ofSource(GUARDED).global(4).local(4).arg("data", new float[] {1, 2, 3, 4}).arg("n", 4);

  @AfterAll
  static void close() {
    BARDIAG.close();
  }

  @Test
  void aFailedAssertionIsTheTextReport() {
    Result clean = BARDIAG.check(FULL);
    Result ragged = assertDivergent(BARDIAG.check(FULL.arg("n", 3)));
    String message = assertThrows(AssertionError.class, () -> assertClean(ragged)).getMessage();
    assertEquals(ragged.text(), message);
    assertTrue(message.startsWith("kernel.cl:3:3: error: barrier reached by 3 of 4"), message);
    assertTrue(ragged.json().contains("\"divergent\""));
    assertArrayEquals(
        new float[] {2, 4, 6, 8}, clean.floats("data"), "a result outlives later checks");
  }

  @Test
  void everyKindOfValueReachesTheKernel() {
    String source =
        """
        typedef struct { char tag; float3 at; long big; } Item;
        kernel void k(global long *out, Item one, constant Item *many, ulong wide, short2 pair, global const half *halves,
                      global long *again, global int *none, read_only image2d_t image, sampler_t sampler) {
          out[0] = one.tag + (long)one.at.z + one.big;
          out[1] = many[1].big;
          out[2] = wide;
          out[3] = pair.y;
          out[4] = 4 * vload_half(1, halves);
          again[5] = none == 0;
          out[6] = read_imageui(image, sampler, (int2)(5, 0)).y;
        }
        """;
    Launch launch =
        Launch.ofSource(source)
            .global(1)
            .sized("out", 7)
            .arg("one", Map.of("tag", 1, "at", List.of(0, 0, 20), "big", 300))
            .arg("many", List.of(Map.of(), Map.of("big", Long.MIN_VALUE)))
            .arg("wide", Long.MAX_VALUE)
            .arg("pair", new short[] {1, -2})
            .arg("halves", List.of(0, 1.25))
            .arg("again", Map.of("share", "out"))
            .arg("none", null)
            .arg(
                "image",
                Map.of("width", 2, "height", 1, "channel", "UNSIGNED_INT8", "range", Map.of()))
            .arg("sampler", Map.of("addressing", "CLAMP_TO_EDGE"));
    assertArrayEquals(
        new long[] {321, Long.MIN_VALUE, Long.MAX_VALUE, -2, 5, 1, 5},
        assertClean(BARDIAG.check(launch)).longs("out"));
  }

  @Test
  void refusesAnArrayOfTheWrongType() {
    assertEquals(
        "argument \"data\": expected an array of float, but found one of int",
        assertThrows(InputException.class, () -> BARDIAG.check(FULL.arg("data", new int[4])))
            .getMessage());
  }

  @Test
  void aFolderGivesATestForEachLaunch(@TempDir Path folder) throws Throwable {
    write(folder, "kernel.cl", GUARDED);
    write(folder, "a.spec.json", "{");
    write(
        folder,
        "b.spec.json",
        "{\"global\": 4, \"local\": 4, \"args\": [{\"count\": 4}, 4], \"sweep\": {\"local\": false}}");
    try (Stream<DynamicTest> plain = BarrierTests.in(folder, BARDIAG);
        Stream<DynamicTest> swept = BarrierTests.sweptIn(folder, BARDIAG)) {
      List<DynamicTest> tests = plain.toList();
      assertThrows(InputException.class, tests.get(0).getExecutable());
      tests.get(1).getExecutable().execute();
      String message =
          assertThrows(AssertionError.class, swept.toList().get(1).getExecutable()).getMessage();
      assertTrue(message.contains("[sweep n=3]") && message.contains("\"n\": 3"), message);
    }
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }
}
