package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
  @TempDir Path folder;
  private Path kernel;
  private Path spec;

  @BeforeEach
  void writeLaunch() throws IOException {
    write("limit.h", "#ifndef LIMIT\n#define LIMIT 4\n#endif\n");
    write("data.bin", "abcd");
    kernel =
        write(
            "kernel.cl",
            """
            #include "limit.h"
            kernel void k(global uchar *data) {
              if (get_local_id(0) == 0) printf("hello\\n");
              if (get_local_id(0) < LIMIT) barrier(CLK_LOCAL_MEM_FENCE);
              data[get_global_id(0)] += 1;
            }
            """);
    spec =
        write(
            "spec.json",
            """
            {"global": [4], "local": [4], "args": {"data": {"file": "data.bin"}}}
            """);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void theReadmeShowsWhatItsExamplePrints() throws IOException {
    String readme = Files.readString(Path.of("README.md"));
    Matcher example =
        Pattern.compile("(?s)\\./bardiag (run [^\n]*).*?```text\n(.*?)```").matcher(readme);
    assertTrue(example.find());
    Cli run = Cli.run((Object[]) example.group(1).split(" "));
    String device = "(?m)^device: .*";
    assertEquals(example.group(2).replaceAll(device, ""), run.out().replaceAll(device, ""));
    assertEquals(new Cli(1, run.out(), ""), run);
  }

  @Test
  void printfStaysOutOfTheJsonReport() throws IOException {
    Cli run = Cli.run("run", kernel, "--args", spec, "-DLIMIT=3", "--format=json", "--hits");
    assertEquals(new Cli(1, run.out(), "hello\n"), run);
    JsonNode launch = new ObjectMapper().readTree(run.out()).at("/launches/0");
    assertEquals("0-2", launch.at("/findings/0/waiting/0/localIds").asText());
    assertEquals("[3]", launch.at("/barriers/0/groupHits").toString());
  }

  @Test
  void savesTheReportAndTheBuffers() throws IOException {
    Path report = folder.resolve("out/report.txt");
    Cli run = Cli.run("run", spec, "-o", report, "--save-buffers", folder.resolve("after"));
    assertEquals(new Cli(0, "", "hello\n"), run);
    assertTrue(Files.readString(report).contains("clean: "));
    assertEquals("bcde", Files.readString(folder.resolve("after/data.bin")));
  }

  @Test
  void severalLaunchesKeepTheirBuffersApart() throws IOException {
    write(
        "spec.json",
        """
        {"global": [4], "matrix": {"V": [64, 65]}, "args": {"data": {"count": 4, "fill": "$V"}}}
        """);
    assertEquals(0, Cli.run("run", spec, "--save-buffers", folder).code());
    assertEquals("AAAA", Files.readString(folder.resolve("1/data.bin")));
    assertEquals("BBBB", Files.readString(folder.resolve("2/data.bin")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kernel.cl", "spec.json", "limit.h", "data.bin"})
  void theReportNeverReplacesAnInput(String name) throws IOException {
    byte[] before = Files.readAllBytes(folder.resolve(name));
    assertRefusedBeforeRunning(Cli.run("run", spec, "--output", folder.resolve(name)));
    assertArrayEquals(before, Files.readAllBytes(folder.resolve(name)));
  }

  @Test
  void aSavedBufferNeverReplacesAnInput() throws IOException {
    assertRefusedBeforeRunning(Cli.run("run", spec, "--save-buffers", folder));
    assertEquals("abcd", Files.readString(folder.resolve("data.bin")));
  }

  private static void assertRefusedBeforeRunning(Cli run) {
    assertEquals(2, run.code());
    assertTrue(run.err().startsWith("bardiag: error: writing "), run.err());
  }

  @Test
  void aDumpMakesWayForAMachineReport() throws IOException {
    Path sim = write("k.sim", "kernel.cl\nk\n4 1 1\n4 1 1\n<size=4 fill=6 dump>\n");
    assertTrue(Cli.run("run", sim).out().contains("data[3] = 7"));
    Cli json = Cli.run("run", sim, "--format", "json");
    assertTrue(json.err().contains("data[3] = 7"), json.err());
    assertEquals("clean", new ObjectMapper().readTree(json.out()).get("verdict").asText());
  }

  @Test
  void aSpecFromInitRunsFromItsOwnFolderAndIsNotOverwritten() {
    Path fresh = folder.resolve("specs/fresh.json");
    assertEquals(new Cli(0, "", ""), Cli.run("init", kernel, "-DLIMIT=64", "-o", fresh));
    assertEquals(2, Cli.run("init", kernel, "-o", fresh).code());
    assertEquals(0, Cli.run("run", fresh).code());
  }

  @Test
  void instrumentNeedsNoDevice() throws IOException {
    Path two =
        write(
            "two.cl",
            """
            kernel void a(int n) { if (get_local_id(0) < n) barrier(CLK_LOCAL_MEM_FENCE); }
            kernel void b(int n) { if (get_local_id(0) > n) barrier(CLK_LOCAL_MEM_FENCE); }
            """);
    Cli all = Cli.run("instrument", two, "--device", "none such");
    assertEquals(new Cli(0, all.out(), ""), all);
    assertTrue(all.out().contains("atomic_"), all.out());
    assertFalse(all.out().equals(Cli.run("instrument", two, "--kernel", "a").out()));
  }

  @Test
  void instrumentBlamesABrokenKernelOnItsSource() throws IOException {
    Cli run = Cli.run("instrument", write("bad.cl", "kernel void k() { barrier(0) int; }\n"));
    assertEquals(2, run.code());
    assertTrue(run.err().contains("bad.cl:1:"), run.err());
  }

  @Test
  void devicesListsPocl() throws IOException {
    JsonNode list = new ObjectMapper().readTree(Cli.run("devices", "--format", "json").out());
    assertTrue(list.findValuesAsText("platform").contains("Portable Computing Language"));
    assertTrue(Cli.run("devices").out().contains("(default)"));
  }
}
