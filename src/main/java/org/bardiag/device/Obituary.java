package org.bardiag.device;

import java.math.BigDecimal;
import java.time.Duration;
import org.bardiag.device.WorkerLostException.Ending;

/** Says in plain words how a process ended. */
public final class Obituary {
  /** Java gives a process that a signal ended this status plus the signal's number. */
  private static final int SIGNALLED = 128;

  private Obituary() {}

  static WorkerLostException timedOut(String activity, Duration limit, DriverOutput output) {
    String seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
    return new WorkerLostException(
        ("timed out after " + seconds + " s while " + activity)
            + "; either it hangs, or it needs a longer --timeout"
            + lastWords(output),
        Ending.TIME_OUT);
  }

  static WorkerLostException died(String activity, int status, DriverOutput output) {
    String signal = output.signal().isEmpty() ? signalOf(status) : output.signal();
    Ending ending =
        switch (signal) {
          case "SIGABRT" -> Ending.ABORT;
          case "SIGSEGV", "SIGBUS", "EXCEPTION_ACCESS_VIOLATION" -> Ending.INVALID_ACCESS;
          default -> Ending.OTHER;
        };
    String cause = ending == Ending.INVALID_ACCESS ? ", an invalid memory access" : "";
    String what =
        switch (signal) {
          case "" -> "the OpenCL worker exited with status " + status;
          case "SIGABRT" -> "the OpenCL driver aborted (SIGABRT)";
          case "SIGKILL" -> "the OpenCL worker was killed (SIGKILL, often for lack of memory)";
          case "SIGHUP", "SIGINT", "SIGTERM" -> "the OpenCL worker was stopped (" + signal + ")";
          default -> "the OpenCL driver crashed (" + signal + cause + ")";
        };
    String place = output.frame().isEmpty() ? "" : ", in " + output.frame();
    return new WorkerLostException(what + " while " + activity + place + lastWords(output), ending);
  }

  private static String lastWords(DriverOutput output) {
    String words = output.lastWords();
    return words.isEmpty() ? "" : "; its last output was:\n  " + words;
  }

  /** The name of the signal that gave a process this exit status, or empty. */
  public static String signalOf(int status) {
    int number = status - SIGNALLED;
    return switch (number) {
      case 1 -> "SIGHUP";
      case 2 -> "SIGINT";
      case 4 -> "SIGILL";
      case 5 -> "SIGTRAP";
      case 6 -> "SIGABRT";
      case 8 -> "SIGFPE";
      case 9 -> "SIGKILL";
      case 11 -> "SIGSEGV";
      case 15 -> "SIGTERM";
      default -> number > 0 && number < 32 ? "signal " + number : "";
    };
  }
}
