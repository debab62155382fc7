package org.bardiag.device;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bardiag.cache.Shelf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilerMacrosTest {
  private static final String VERSION = "__OPENCL_C_VERSION__";
  private static Device device;

  @TempDir Path cache;

  @BeforeAll
  static void open() {
    device = Device.open(DeviceSelector.DEFAULT, Duration.ofSeconds(60), System.err);
  }

  @AfterAll
  static void close() {
    device.close();
  }

  @Test
  void theLogAndTheKernelGiveTheSameAnswers() {
    Map<String, Optional<String>> expected =
        Map.of(
            "CL_VERSION_1_2", Optional.of("120"),
            "NOBODY_DEFINES_THIS", Optional.empty(),
            "PAIR", Optional.of("1,2"),
            "EMPTY", Optional.of(""),
            "__has_builtin", Optional.of("__has_builtin"),
            "__has_builtin(__builtin_expect)", Optional.of("1"),
            "__has_builtin(__builtin_nothing)", Optional.of("0"),
            "__has_nothing(x)", Optional.of("0"));
    List<String> flags = List.of("-DPAIR=1,2", "-DEMPTY=", "-Werror", "-w");
    MacroProbe probe = new MacroProbe(device, flags, List.copyOf(expected.keySet()));

    assertEquals(expected, probe.run());
    assertEquals(expected, probe.parse(probe.askKernel()));
  }

  @Test
  void flagsChangeTheMacrosAndTheCacheKeepsThemApart() {
    assertEquals("110", version(device, "-cl-std=CL1.1"));
    assertEquals("120", version(device, "-cl-std=CL1.2"));

    Device closed = Device.open(DeviceSelector.DEFAULT, Duration.ofSeconds(60), System.err);
    closed.close();
    assertEquals("110", version(closed, "-cl-std=CL1.1"));
    assertEquals("120", version(closed, "-cl-std=CL1.2"));
    assertThrows(WorkerLostException.class, () -> version(closed, "-cl-mad-enable"));
  }

  @Test
  void anUnwritableCacheOnlyCostsTime() throws IOException {
    cache = Files.writeString(cache.resolve("file"), "not a folder");
    assertEquals("120", version(device, "-cl-std=CL1.2"));
  }

  private String version(Device asked, String flag) {
    return new CompilerMacros(() -> asked, List.of(flag), new Shelf(cache))
        .lookUp(Set.of(VERSION))
        .get(VERSION)
        .orElseThrow();
  }
}
