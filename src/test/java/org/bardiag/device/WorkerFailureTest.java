package org.bardiag.device;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class WorkerFailureTest {
  /** The working and temporary folder of the programs that a test starts. */
  @TempDir Path folder;

  @AfterEach
  void noFileIsLeft() {
    assertEquals(List.of(), List.of(folder.toFile().list()));
  }

  @Test
  void aCrashIsExplainedInOneLine() throws Exception {
    List<String> lines = output(start(KernelRunner.CRASH, Map.of())).lines().toList();

    assertEquals(2, lines.size(), lines.toString());
    String expected =
        "the OpenCL driver crashed (SIGSEGV, an invalid memory access) while running kernel 'k'";
    assertTrue(lines.get(1).startsWith(expected), lines.get(1));
  }

  @Test
  void anAbortQuotesTheLastOutput() throws Exception {
    Process parent = start(KernelRunner.HANG, Map.of());
    ProcessHandle worker = awaitLaunch(parent);
    Files.writeString(Path.of("/proc/" + worker.pid() + "/fd/2"), "assertion failed\n");
    // PoCL dumps a graph into its working directory before it aborts.
    Files.writeString(Path.of("/proc/" + worker.pid() + "/cwd/kernel.dot"), "digraph {}");
    // Like abort(), insist: LLVM's handler takes the first one.
    do {
      signal("ABRT", worker);
    } while (!parent.waitFor(1, TimeUnit.SECONDS));

    assertEquals(
        """
        assertion failed
        the OpenCL driver aborted (SIGABRT) while running kernel 'k'; its last output was:
          assertion failed
        """,
        output(parent));
  }

  @Test
  void aHangTimesOutAndEndsTheWorker() {
    List<ProcessHandle> before = ProcessHandle.current().children().toList();
    try (Device warm = KernelRunner.open(Duration.ofSeconds(60), System.err)) {
      KernelRunner.prepare(warm, KernelRunner.HANG);
    }
    try (Device device = KernelRunner.open(Duration.ofMillis(2500), System.err)) {
      KernelRunner.prepare(device, KernelRunner.HANG);
      WorkerLostException lost =
          assertThrows(WorkerLostException.class, () -> KernelRunner.run(device));

      assertTrue(lost.timedOut());
      assertTrue(lost.getMessage().startsWith("timed out after 2.5 s while running kernel 'k'"));
      assertFalse(device.isAlive());
      assertTrue(before.containsAll(ProcessHandle.current().children().toList()));
    }
  }

  @Test
  void anInterruptEndsTheWorker() {
    try (Device device = KernelRunner.open(Duration.ofSeconds(60), new ByteArrayOutputStream())) {
      KernelRunner.prepare(device, KernelRunner.HANG);
      CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS)
          .execute(Thread.currentThread()::interrupt);
      WorkerLostException lost =
          assertThrows(WorkerLostException.class, () -> KernelRunner.run(device));

      assertTrue(Thread.interrupted());
      assertEquals("interrupted while running kernel 'k'", lost.getMessage());
      assertFalse(device.isAlive());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM"})
  void aStuckWorkerEndsWithItsParent(String signal) throws Exception {
    Process parent = start(KernelRunner.HANG, Map.of());
    ProcessHandle worker = awaitLaunch(parent);
    signal(signal, parent.toHandle());

    // An orphan stays a zombie where nothing reaps it, and then has no command.
    for (int waited = 0; worker.info().command().isPresent(); waited++) {
      if (waited == 200) {
        worker.destroyForcibly();
        fail("the worker outlived its parent");
      }
      Thread.sleep(50);
    }
    // A JVM that listens for tools keeps this socket outside its temporary folder.
    assertFalse(Files.exists(Path.of("/tmp/.java_pid" + worker.pid())));
  }

  @Test
  void noRuntimeGivesTheRemedy() throws Exception {
    String output = output(start(KernelRunner.FINE, Map.of("OCL_ICD_VENDORS", folder.toString())));

    assertTrue(output.startsWith("no OpenCL runtime with a device was found"), output);
    assertTrue(output.contains("pocl-opencl-icd"), output);
  }

  @Test
  void theUsersJvmOptionsDoNotReachTheWorker() throws Exception {
    String output = output(start(KernelRunner.FINE, Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")));

    assertEquals(1, output.lines().filter(line -> line.startsWith("Picked up")).count(), output);
    assertTrue(output.endsWith("done\n"), output);
  }

  @Test
  void runsUnderOclgrind() throws Exception {
    assertEquals(
        "launching on Oclgrind\ndone\n", output(start(KernelRunner.FINE, Map.of(), "oclgrind")));
  }

  @Test
  void twoReleasesOfOneDriverGetAWorkerEach(@TempDir Path vendors) throws Exception {
    Files.writeString(vendors.resolve("a.icd"), vendors.resolve("libpocl.so.1") + "\n");
    Files.copy(Path.of("/etc/OpenCL/vendors/pocl.icd"), vendors.resolve("b.icd"));

    assertEquals(
        "launching on Portable Computing Language\ndone\n",
        output(start(KernelRunner.FINE, Map.of("OCL_ICD_VENDORS", vendors.toString()))));
  }

  @Test
  void eightAtOnceAllWork() throws Exception {
    List<Process> parents = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      parents.add(start(KernelRunner.FINE, Map.of()));
    }
    for (Process parent : parents) {
      String output = output(parent);
      assertTrue(output.endsWith("done\n"), output);
    }
  }

  /** Starts a {@link KernelRunner} that may dump core, if the system lets it. */
  private Process start(String body, Map<String, String> environment, String... wrapper)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of("sh", "-c", "ulimit -c $(ulimit -H -c); exec \"$@\"", "sh"));
    command.addAll(List.of(wrapper));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    command.add("-Djava.io.tmpdir=" + folder);
    List<String> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(":")) {
      classPath.add(Path.of(entry).toAbsolutePath().toString());
    }
    command.addAll(List.of("-cp", String.join(":", classPath), KernelRunner.class.getName(), body));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    builder.environment().putAll(environment);
    return builder.redirectErrorStream(true).start();
  }

  /** Waits until the parent's worker has its kernel, and gives the worker. */
  private static ProcessHandle awaitLaunch(Process parent) throws Exception {
    for (int c = 0; c != '\n'; c = parent.getInputStream().read()) {
      assertTrue(c >= 0, "the program ended before its launch");
    }
    Thread.sleep(500);
    return parent.children().findFirst().orElseThrow();
  }

  private static void signal(String name, ProcessHandle process) throws Exception {
    String kill = "kill -" + name + " " + process.pid();
    assertEquals(0, new ProcessBuilder("sh", "-c", kill).start().waitFor());
  }

  private static String output(Process process) throws Exception {
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), output);
    return output;
  }
}
