package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that ask several devices, on two real ones: PoCL and Oclgrind. */
class SurveyCommandsTest {
  private static final String SYNC = "barrier(CLK_LOCAL_MEM_FENCE);";
  private static final String ON_POCL = "\n#ifdef POCL_DEVICE_ADDRESS_BITS\n%s\n#endif\n";

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.copy(Path.of("/etc/OpenCL/vendors/pocl.icd"), folder.resolve("pocl.icd"));
    Files.writeString(folder.resolve("oclgrind.icd"), "/usr/lib/oclgrind/liboclgrind-rt-icd.so\n");
    Files.writeString(
        folder.resolve("spec.json"),
        "{\"global\": [4], \"local\": [4], \"args\": {\"out\": {\"count\": 4}}}");
  }

  @Test
  void aSoundSourceBuildsEverywhere() throws Exception {
    Cli result = run(SYNC, "build", "kernel.cl", "--device=all", "--format=json");

    JsonNode report = new ObjectMapper().readTree(result.out());
    assertEquals(0, result.code(), result.toString());
    assertEquals("builds", report.get("conclusion").asText());
    assertEquals(
        List.of("original", "instrumented", "original", "instrumented"),
        report.findValuesAsText("form"));
  }

  @Test
  void aFailureOnOneDeviceIsThatDevices() throws Exception {
    Cli result = run(ON_POCL.formatted("missing = 1;"), "build", "kernel.cl", "--device=all");

    assertEquals(2, result.code(), result.toString());
    assertTrue(result.out().contains("CL_BUILD_PROGRAM_FAILURE"), result.out());
    assertTrue(result.out().contains("kernel.cl:3:1: use of undeclared identifier"), result.out());
    assertTrue(result.out().contains("conclusion: kernel.cl fails only on "), result.out());
  }

  @Test
  void aSourceThatBuildsOnceExpandedIsOffered() throws Exception {
    // Our preprocessor takes Windows paths anywhere, and PoCL's does not.
    Files.writeString(Files.createDirectory(folder.resolve("sub")).resolve("x.h"), "*out = 1 + 2;");
    String body = "\n#include \"sub\\x.h\"\n";
    Cli result = run(body, "build", "kernel.cl", "--device=pocl", "--save-expanded=e.cl");

    assertEquals(2, result.code(), result.toString());
    assertTrue(result.out().contains("only until it is preprocessed"), result.out());
    assertTrue(Files.readString(folder.resolve("e.cl")).contains("1 + 2"));
  }

  @Test
  void aCompilerCrashPointsToReduce() throws Exception {
    Cli result = run("\n#pragma clang __debug crash\n", "build", "kernel.cl", "--device=pocl");

    assertEquals(3, result.code(), result.toString());
    assertTrue(result.out().contains("crashed"), result.out());
    assertTrue(result.out().contains("bardiag reduce kernel.cl"), result.out());
  }

  @Test
  void verboseDevicesShowsWhatReallyBuilds() throws Exception {
    Cli result = run("", "devices", "--verbose", "--device=oclgrind", "--format=json");

    JsonNode device = new ObjectMapper().readTree(result.out()).get("devices").get(0);
    assertTrue(device.get("atomics32").asBoolean());
    assertTrue(device.get("variadicMacros").asBoolean());
    assertFalse(device.get("collectives").asBoolean());
    assertTrue(device.get("languageVersions").toString().contains("1.2"));
  }

  @Test
  void runShowsWhereVerdictsDiffer() throws Exception {
    String body = ON_POCL.formatted("if (get_local_id(0)) return;") + SYNC;
    Cli result = run(body, "run", "spec.json", "--device=all");

    assertEquals(1, result.code(), result.toString());
    assertTrue(result.out().contains("clean on Oclgrind Simulator"), result.out());
    assertTrue(result.out().matches("(?s).*spec.json +Oclgrind Simulator +clean.*"), result.out());
  }

  @Test
  void aSuiteRunsOnEachDevice() throws Exception {
    Cli result = run(SYNC, "test", ".", "--device=all");

    assertEquals(0, result.code(), result.toString());
    assertTrue(result.out().contains(": Oclgrind Simulator]"), result.out());
    assertTrue(result.out().contains("2 passed"), result.out());
  }

  @Test
  void aLaunchIsBadInputOnlyIfNoDeviceTakesIt() throws Exception {
    assertEquals(3, run(ON_POCL.formatted("missing;"), "run", "spec.json", "--device=all").code());
    assertEquals(2, run("missing;", "run", "spec.json", "--device=all").code());
  }

  /** The drivers are chosen by the environment, so the program needs a process of its own. */
  private Cli run(String body, String... words) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("kernel.cl"), "kernel void k(global int *out) {" + body + "}");
    List<String> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(":")) {
      classPath.add(Path.of(entry).toAbsolutePath().toString());
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", String.join(":", classPath)));
    command.add(Main.class.getName());
    command.addAll(List.of(words));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("OCL_ICD_VENDORS", folder.toString());
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    int code = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor();
    return new Cli(code, Files.readString(out), Files.readString(err));
  }
}
