package org.bardiag.exec;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.bardiag.source.InputException;

/** The user's program and the processes that it starts. */
final class HostProgram {
  /** How often children are listed: once their parent is gone, they cannot be found. */
  private static final long CENSUS_MILLIS = 500;

  private static final long GRACE_MILLIS = 1000;

  private final Process process;

  /** Parents come first, so that none sees its child die and carries on. */
  private final Set<ProcessHandle> family = new LinkedHashSet<>();

  HostProgram(List<String> command, Workspace workspace) {
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    prepare(builder.environment(), workspace);
    try {
      process = builder.start();
    } catch (IOException e) {
      String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
      throw new InputException(
          "cannot start "
              + command.get(0)
              + ": "
              + cause.substring(cause.indexOf(", ") + 1).strip());
    }
    family.add(process.toHandle());
  }

  private static void prepare(Map<String, String> environment, Workspace workspace) {
    // The first layer in the list is nearest to the driver, and sees what the driver will.
    environment.merge(
        "OPENCL_LAYERS", workspace.layer().toString(), (theirs, ours) -> ours + ":" + theirs);
    environment.put("BARDIAG_EXEC_SOCKET", workspace.socket().toString());
    // These caches hold binaries without their sources.
    environment.put("OPENCV_OPENCL_CACHE_ENABLE", "0");
    environment.remove("CLFFT_CACHE_PATH");
    // The launcher may have changed the locale for Java's sake.
    String locale = System.getProperty("bardiag.lcAll");
    if ("".equals(locale)) {
      environment.remove("LC_ALL");
    } else if (locale != null) {
      environment.put("LC_ALL", locale);
    }
  }

  long pid() {
    return process.pid();
  }

  /** Adds a process that has loaded the layer. */
  synchronized void adopt(long pid) {
    ProcessHandle.of(pid).ifPresent(family::add);
  }

  /** The exit status, which is 128 plus the signal's number if one ended the program. */
  int await() throws InterruptedException {
    while (!process.waitFor(CENSUS_MILLIS, TimeUnit.MILLISECONDS)) {
      takeCensus();
    }
    return process.exitValue();
  }

  /** Ends the program, after a moment in which to act on a Ctrl-C that it got too. */
  void interrupt() throws InterruptedException {
    takeCensus();
    try {
      if (!process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
        process.destroy();
        process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      }
    } finally {
      kill();
    }
  }

  synchronized void kill() {
    takeCensus();
    family.forEach(ProcessHandle::destroyForcibly);
  }

  private synchronized void takeCensus() {
    family.removeIf(member -> !member.isAlive());
    if (process.isAlive()) {
      family.addAll(process.descendants().toList());
    }
  }
}
