package org.bardiag.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.types.Grid;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceTest {
  private static final String SOURCE =
      """
      kernel void keep(global char *data) {}
      kernel void mixed(global int *out, global int *part, global int *none, local int *scratch,
                      int2 value) {
        local int own[100];
        size_t id = get_local_id(0);
        own[id] = value.x;
        scratch[id] = value.y;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[id] = get_global_id(0) + own[1 - id] + scratch[1 - id];
        part[id] = none == 0 ? 7 : 8;
      }
      kernel void mirror(read_only image2d_t in, write_only image2d_t out, sampler_t sampler) {
        int x = get_global_id(0);
        write_imagei(out, (int2)(x, 1), read_imagei(in, sampler, (int2)(2 - x, 0)));
      }
      """;
  private static final int CL_MEM_OBJECT_IMAGE2D = 0x10F1;
  private static final int CL_RGBA = 0x10B5;
  private static final int CL_SIGNED_INT8 = 0x10D7;
  private static final int CL_ADDRESS_CLAMP_TO_EDGE = 0x1131;
  private static final int CL_FILTER_NEAREST = 0x1140;
  private static final Duration LIMIT = Duration.ofSeconds(60);

  private static Device device;
  private static Build build;

  @BeforeAll
  static void open() {
    device = Device.open(DeviceSelector.DEFAULT, LIMIT, System.err);
    build = device.build(SOURCE, List.of(), "the test kernels");
    assertTrue(build.succeeded(), build.log());
  }

  @AfterAll
  static void close() {
    device.close();
  }

  @Test
  void passesEveryKindOfPointerAndValue() {
    long alignment = device.info().alignmentBytes();
    device.prepare(build, "mixed");
    device.setArgument(0, "out", new Argument.Buffer(repeated(alignment + 8, (byte) 0)));
    device.setArgument(1, "part", new Argument.Shared(0, alignment, 8));
    device.setArgument(2, "none", new Argument.Null());
    device.setArgument(3, "scratch", new Argument.Local(8));
    device.setArgument(4, "value", new Argument.Value(ints(100, 1000)));

    assertTrue(device.run(new Grid(List.of(2L), List.of(2L), List.of(5L)), "mixed") > 0);
    assertArrayEquals(ints(1105, 1106).array(), read(0, 0, 8));
    assertArrayEquals(ints(7, 7).array(), read(0, alignment, 8));
    assertArrayEquals(ints(7).array(), read(1, 4, 4));
    assertTrue(device.needs(build, "mixed").localBytes() >= 400);
  }

  @Test
  void movesImagesBothWays() {
    device.prepare(build, "mirror");
    device.setArgument(0, "in", image(new Contents.Repeated(16, ints(1, 2, 3, 4))));
    device.setArgument(1, "out", image(repeated(16, (byte) 0)));
    device.setArgument(
        2, "sampler", new Argument.Sampler(false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST));
    device.run(new Grid(List.of(2L), List.of(1L), List.of(0L)), "mirror");

    assertArrayEquals(ints(0, 0, 2, 2).array(), read(1, 0, 16));
  }

  @Test
  void fillsBuffersAcrossTheBordersOfPieces(@TempDir Path folder) throws IOException {
    int size = (33 << 20) + 5;
    byte[] expected = new byte[size + 3];
    for (int i = 0; i < expected.length; i++) {
      expected[i] = (byte) (i % 3);
    }
    Path file = Files.write(folder.resolve("data"), expected);
    Contents.Generator generator =
        (at, target) -> target.put(expected, (int) at, target.remaining());

    for (Contents contents :
        List.of(
            repeated(size, (byte) 0, (byte) 1, (byte) 2),
            new Contents.FromFile(size, file, 3),
            new Contents.Generated(size, generator))) {
      device.prepare(build, "keep");
      device.setArgument(0, "data", new Argument.Buffer(contents));
      assertEquals(ByteBuffer.wrap(expected, 0, size), ByteBuffer.wrap(read(0, 0, size)));
    }
  }

  @Test
  void namesAnErrorAndCarriesOn() {
    Contents pixels = new Contents.Generated(1 << 20, (at, target) -> target.put((byte) 1));
    device.prepare(build, "keep");
    List<Device.Slot> slots =
        List.of(
            new Device.Slot(0, "before", new Argument.Buffer(pixels)),
            new Device.Slot(9, "x", new Argument.Buffer(pixels)),
            new Device.Slot(0, "after", new Argument.Buffer(pixels)));
    OpenClException error = assertThrows(OpenClException.class, () -> device.setArguments(slots));

    assertEquals("CL_INVALID_ARG_INDEX", error.error());
    assertEquals(
        "clSetKernelArg failed with CL_INVALID_ARG_INDEX while setting argument 'x'",
        error.getMessage());
    assertTrue(device.needs(build, "keep").maxGroupSize() > 0);
  }

  @Test
  void aFailedBuildHasAStatusAndALog() {
    Build failed = device.build("kernel void k() { größe = 1; }", List.of(), "a bad kernel");

    assertFalse(failed.succeeded());
    assertEquals("CL_BUILD_PROGRAM_FAILURE", failed.status());
    assertTrue(failed.log().contains("größe"), failed.log());
  }

  @Test
  void printfGoesToTheChosenSink() {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (Device own = Device.open(DeviceSelector.DEFAULT, LIMIT, sink)) {
      own.build("no kernel", List.of(), "a bad kernel");
      own.prepare(own.build("kernel void k() { printf(\"#\\n%d\", 42); }", List.of(), "k"), "k");
      own.run(new Grid(List.of(1L), List.of(1L), List.of(0L)), "k");
    }
    assertEquals("#\n42", sink.toString(StandardCharsets.UTF_8));
  }

  private static Argument image(Contents pixels) {
    return new Argument.Image(
        CL_MEM_OBJECT_IMAGE2D, CL_RGBA, CL_SIGNED_INT8, List.of(2L, 2L, 0L, 0L), pixels);
  }

  private static Contents repeated(long bytes, byte... pattern) {
    return new Contents.Repeated(bytes, ByteBuffer.wrap(pattern));
  }

  private static ByteBuffer ints(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return bytes;
  }

  private static byte[] read(int index, long offset, int length) {
    byte[] bytes = new byte[length];
    device.read(index, offset, ByteBuffer.wrap(bytes));
    return bytes;
  }
}
