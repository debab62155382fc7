package org.bardiag.exec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bardiag.cli.Main;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the scenarios of {@code host.c} under {@code bardiag exec}, on the real runtime. */
@Timeout(180)
class ExecTest {
  private static final int GROUP = 64;
  private static final String KERNEL_TIME = "[0-9.]+ ms";

  @TempDir static Path shared;
  private static String host;

  @TempDir Path work;
  @TempDir Path temporary;

  private record Result(int status, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(err);
    }

    /** How often each launch's items passed its last barrier. */
    List<Integer> passes() throws IOException {
      List<Integer> passes = new ArrayList<>();
      for (JsonNode launch : json().get("launches")) {
        JsonNode barriers = launch.get("barriers");
        assertEquals("clean", launch.get("verdict").asText(), launch.toString());
        passes.add(barriers.get(barriers.size() - 1).get("hits").asInt() / GROUP);
      }
      return passes;
    }

    void says(int expectedStatus, String... phrases) {
      assertEquals(expectedStatus, status, err);
      for (String phrase : phrases) {
        assertTrue(err.contains(phrase), "no '" + phrase + "' in:\n" + err);
      }
    }
  }

  @BeforeAll
  static void compileHost() throws Exception {
    Path source = Path.of(ExecTest.class.getResource("host.c").toURI());
    host = shared.resolve("host").toString();
    ProcessBuilder gcc = new ProcessBuilder("gcc", "" + source, "-o", host, "-lOpenCL", "-pthread");
    assertEquals(0, gcc.start().waitFor());
  }

  @AfterEach
  void leavesNoTemporaryFile() throws IOException {
    try (Stream<Path> left = Files.list(temporary)) {
      assertEquals(List.of(), left.toList());
    }
  }

  @Test
  void aCleanProgramKeepsItsInputOutputAndExitCode() throws Exception {
    Result result = exec("--format=json", "--", host, "several");
    result.says(42);
    assertEquals("1\n2\n3\n9\n-54\ntyped\n", result.out());
    assertEquals(List.of(1, 2, 3), result.passes());
    assertEquals(1, result.json().at("/program/barrierFree").asInt());
    assertFalse(Files.exists(work.resolve("bardiag-captures")));
  }

  @Test
  void aKernelThatCrashesTheDriverIsReportedAndSaved() throws Exception {
    Result result = exec("--", "sh", "-c", "\"$0\" segfault; echo the script went on", host);
    result.says(1, "bardiag-captures/split-1/kernel.cl:5:16: error", "32 of 64", "was stopped");
    assertEquals("before\n", result.out());
    Path saved = work.resolve("bardiag-captures/split-1");
    assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)));
    assertTrue(bardiag("test", "bardiag-captures").out().contains("32 of 64"));
  }

  @Test
  void repeatsAreMergedAndTheCaptureKeepsItsHeaders() throws Exception {
    exec("--keep-going", "-o", "report.txt", "--", host, "header").says(1, "2 divergent");
    String report = Files.readString(work.resolve("report.txt"));
    assertTrue(report.contains("1 later launch") && !report.contains("62 of 64"), report);
    Path moved = Files.move(work.resolve("bardiag-captures/guard-1"), work.resolve("a b"));
    Result replay = bardiag("run", moved.resolve("spec.json").toString());
    replay.says(1);
    assertTrue(
        replay.out().contains("63 of 64") && replay.out().contains("sync.h:2"), replay.out());
  }

  @Test
  void whatEarlierRunsLearntNeverHidesAChange() throws Exception {
    Path first = Files.createDirectory(work.resolve("first"));
    Path second = Files.createDirectory(work.resolve("second"));
    Files.writeString(second.resolve("config.h"), "#define BASE 1");
    assertConfigured(1, 0);
    Map<Path, Object> entries = cacheEntries();
    assertConfigured(1, 0);
    assertEquals(entries, cacheEntries(), "the second run had nothing to work out");

    assertConfigured(101, 100);
    Files.writeString(second.resolve("config.h"), "#define BASE 2");
    assertConfigured(2, 0);
    Files.writeString(first.resolve("config.h"), "#define BASE 3");
    assertConfigured(3, 0);
    Files.writeString(second.resolve("extra.h"), "");
    assertConfigured(13, 0);
    Files.delete(second.resolve("extra.h"));
    assertConfigured(3, 0);
  }

  private void assertConfigured(int passes, int option) throws Exception {
    String options = "OPTIONS=-I first -I second -DOPTION=" + option;
    Result result = exec("--format=json", "--", "env", options, host, "configured");
    assertEquals(passes + "\n", result.out());
    assertEquals(List.of(passes), result.passes());
  }

  /** An entry that is written again becomes another file. */
  private static Map<Path, Object> cacheEntries() throws IOException {
    Map<Path, Object> entries = new HashMap<>();
    try (Stream<Path> files = Files.list(shared.resolve("cache/kernels"))) {
      for (Path file : files.toList()) {
        entries.put(file, Files.getAttribute(file, "fileKey"));
      }
    }
    return entries;
  }

  @Test
  void aSecondRunReportsAndSavesADivergenceAlike() throws Exception {
    Result first = exec("--keep-going", "--", host, "header");
    Folders.delete(work.resolve("bardiag-captures"));
    Result second = exec("--keep-going", "--", host, "header");
    second.says(1, "63 of 64", "sync.h:2");
    assertEquals(first.err().replaceAll(KERNEL_TIME, ""), second.err().replaceAll(KERNEL_TIME, ""));
    bardiag("run", "bardiag-captures/guard-1/spec.json").says(1);
  }

  @Test
  void argumentsAreSeenAsTheKernelWillSeeThem() throws Exception {
    Result result =
        exec("--format=json", "--", host, "aliases", "image", "linked", "user_event", "impatient");
    result.says(0);
    assertEquals(List.of(8, 7, 8, 5, 3), result.passes());
  }

  @ParameterizedTest
  @ValueSource(strings = {"in_order", "two_queues", "out_of_order"})
  void queuedLaunchesKeepTheirOwnData(String scenario) throws Exception {
    List<Integer> passes = exec("--format=json", "--", host, scenario).passes();
    assertEquals(List.of(1, 2, 3, 4, 5, 6, 7, 8), passes.stream().sorted().toList());
  }

  @Test
  void aLaunchIsCheckedWithTheBuildThatItUses() throws Exception {
    Result result = exec("--format=json", "-o", "report.json", "--", host, "callbacks", "rebuilt");
    result.says(0);
    String report = Files.readString(work.resolve("report.json"));
    assertEquals(List.of(4, 5, 2), new Result(0, "", report).passes());
  }

  @Test
  void aLaunchFromAnExitHandlerIsChecked() throws Exception {
    Result result = exec("--format=json", "--", host, "parting");
    result.says(0);
    assertEquals(List.of(1, 2), result.passes());
  }

  @Test
  void aMissingLocalSizeIsTheDriversChoice() throws Exception {
    Result result = exec("--format=json", "--", host, "unsized");
    assertEquals(result.out().strip(), result.json().at("/launches/0/local/0").asText());
  }

  @Test
  void threadsAndChildProcessesAreFollowedUpToTheLimit() throws Exception {
    exec("--limit=70", "--", "sh", "-c", "\"$0\" threads & \"$0\" threads; wait", host)
        .says(0, "70 launches checked", "10 skipped");
  }

  @Test
  void aBinaryIsCheckedOnlyIfItsSourceWasSeen() throws Exception {
    for (int run = 0; run < 2; run++) {
      assertEquals(List.of(6), exec("--format=json", "--", host, "cached").passes());
    }
    Folders.delete(shared.resolve("cache/binaries"));
    exec("--", host, "cached", "svm").says(3, "made from a binary", "SVM", "2 unchecked");
  }

  @Test
  void aCrashNamesTheLastLaunch() throws Exception {
    exec("--", "sh", "-c", "ulimit -c 0; exec \"$0\" crash", host)
        .says(139, "SIGSEGV", "no launch that was checked diverged", "last launch was plain");
  }

  @Test
  void seeingNothingIsNotClean() throws Exception {
    exec("--", host, "plain").says(0, "1 without barriers");
    exec("--", host).says(3, "launched no kernel");
    exec("--", "env", "-u", "OPENCL_LAYERS", host, "plain").says(3, "never loaded");
    exec("--kernel=cuont", "--", host, "plain").says(3, "named cuont", "1 skipped");
    exec("--", "./missing").says(2, "cannot start ./missing: No such file");
  }

  @Test
  void aSignalLeavesNoProcess() throws Exception {
    Process bardiag = command("exec", "--", "sh", "-c", "\"$0\" hang; true", host).start();
    assertEquals('1', bardiag.getInputStream().read());
    List<ProcessHandle> family = bardiag.descendants().toList();
    assertTrue(family.size() >= 3, "the shell, the host and the worker");
    bardiag.toHandle().destroy();
    assertTrue(bardiag.waitFor(30, TimeUnit.SECONDS));
    for (ProcessHandle member : family) {
      // A process that has ended but was never reaped counts as alive, and has no command.
      while (member.info().command().isPresent()) {
        Thread.sleep(10);
      }
    }
  }

  private Result exec(String... words) throws Exception {
    return bardiag(Stream.concat(Stream.of("exec"), Stream.of(words)).toArray(String[]::new));
  }

  private Result bardiag(String... words) throws Exception {
    Path in = Files.writeString(work.resolve("in"), "typed\n");
    Path out = work.resolve("out");
    Path err = work.resolve("err");
    ProcessBuilder builder = command(words).redirectInput(in.toFile());
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroy();
    }
  }

  private ProcessBuilder command(String... words) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp"));
    command.add(
        Stream.of(System.getProperty("java.class.path").split(":"))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(":")));
    command.addAll(List.of("-Djava.io.tmpdir=" + temporary, Main.class.getName()));
    command.addAll(List.of(words));
    ProcessBuilder builder = new ProcessBuilder(command).directory(work.toFile());
    builder.environment().put("BARDIAG_CACHE", shared.resolve("cache").toString());
    return builder;
  }
}
