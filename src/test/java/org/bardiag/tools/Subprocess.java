package org.bardiag.tools;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A program that has been run to its end or its time limit.
 *
 * @param output standard output and standard error together
 */
public record Subprocess(int exitCode, boolean cutOff, double seconds, String output) {
  private static final int POLL_MILLIS = 5;

  /** The command for a class on this class path, with the JVM options of bardiag's launcher. */
  public static List<String> java(Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  public static Subprocess run(List<String> command, Duration limit) throws IOException {
    return run(new ProcessBuilder(command), limit, process -> {});
  }

  /** Runs a program, and shows it to {@code watcher} every few milliseconds. */
  public static Subprocess run(ProcessBuilder builder, Duration limit, Consumer<Process> watcher)
      throws IOException {
    Path log = Files.createTempFile("bardiag-tool", ".log");
    try {
      long start = System.nanoTime();
      Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
      boolean ended = false;
      try {
        while (!ended && System.nanoTime() - start < limit.toNanos()) {
          watcher.accept(process);
          ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        return new Subprocess(ended ? process.exitValue() : -1, !ended, seconds, output);
      } finally {
        if (!ended) {
          process.descendants().forEach(ProcessHandle::destroyForcibly);
          process.destroyForcibly();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } finally {
      Files.delete(log);
    }
  }

  /** This, provided that the program ended with the given code. */
  public Subprocess expecting(int code) throws IOException {
    if (exitCode != code) {
      String fate = cutOff ? "ran out of time" : "ended with " + exitCode + ", not " + code;
      throw new IOException("a program " + fate + ":\n" + output);
    }
    return this;
  }
}
