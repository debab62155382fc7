package org.bardiag.device;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Passes on what a worker prints, line by line. It keeps the last lines to explain a crash, and
 * boils the JVM's long crash report down to the signal and the place.
 */
final class DriverOutput implements Runnable {
  private static final String CRASH_REPORT = "# A fatal error has been detected by the Java";
  private static final int MAX_LINE_BYTES = 4096;
  private static final int LAST_LINES = 6;

  private final InputStream source;
  private OutputStream sink;
  private final Deque<String> lastLines = new ArrayDeque<>();
  private boolean heldHash;
  private boolean inCrashReport;
  private String signal = "";
  private String frame = "";

  DriverOutput(InputStream source, OutputStream sink) {
    this.source = source;
    this.sink = sink;
  }

  @Override
  public void run() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    byte[] chunk = new byte[MAX_LINE_BYTES];
    for (int count = read(chunk); count >= 0; count = read(chunk)) {
      for (int i = 0; i < count; i++) {
        line.write(chunk[i]);
        if (chunk[i] == '\n' || line.size() >= MAX_LINE_BYTES) {
          accept(line.toByteArray());
          line.reset();
        }
      }
    }
    accept(line.toByteArray());
  }

  /** The signal that the JVM reported, such as SIGSEGV; empty if it reported none. */
  synchronized String signal() {
    return signal;
  }

  /** The library and function in which the JVM saw the crash; empty if unknown. */
  synchronized String frame() {
    return frame;
  }

  synchronized String lastWords() {
    return String.join("\n  ", lastLines);
  }

  /** Keeps the output of one step from being taken for the last words of the next. */
  synchronized void forget() {
    lastLines.clear();
  }

  private int read(byte[] chunk) {
    try {
      return source.read(chunk);
    } catch (IOException closedByKill) {
      return -1;
    }
  }

  private void accept(byte[] line) {
    String text = new String(line, StandardCharsets.UTF_8).strip();
    inCrashReport |= text.startsWith(CRASH_REPORT);
    if (inCrashReport) {
      readCrashReport(text);
      return;
    }
    // The crash report opens with a line that holds only "#".
    if (heldHash) {
      pass(new byte[] {'#', '\n'});
    }
    heldHash = text.equals("#");
    if (!heldHash && !isCompilerTally(text)) {
      remember(text);
      pass(line);
    }
  }

  /** Clang prints "2 errors generated." beside the log, where it says nothing to the user. */
  private static boolean isCompilerTally(String text) {
    return text.endsWith(" generated.")
        && text.matches("\\d+ (warning|error)s?( and \\d+ errors?)? generated\\.");
  }

  private synchronized void remember(String text) {
    if (!text.isEmpty()) {
      lastLines.addLast(text);
    }
    if (lastLines.size() > LAST_LINES) {
      lastLines.removeFirst();
    }
  }

  private synchronized void readCrashReport(String text) {
    if (signal.isEmpty() && (text.startsWith("#  SIG") || text.startsWith("#  EXCEPTION_"))) {
      signal = text.substring(1).strip().split(" ", 2)[0];
    } else if (frame.isEmpty() && text.startsWith("# C  [")) {
      frame = text.substring("# C".length()).strip().replace("  ", " ");
    }
  }

  private void pass(byte[] line) {
    try {
      sink.write(line);
      sink.flush();
    } catch (IOException e) {
      // Reading must go on, or the worker would block on a full pipe.
      sink = OutputStream.nullOutputStream();
    }
  }
}
