package org.bardiag.device;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.source.InconclusiveException;

/** The command line that starts a worker. */
final class WorkerCommand {
  static final boolean WINDOWS = File.separatorChar == '\\';

  private static final String MAIN_CLASS = "org.bardiag.worker.WorkerMain";
  private static final int FIRST_JAVA_THAT_RESTRICTS_JNI = 22;

  private static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          // Compiled Java code provokes SIGSEGV on purpose, and LLVM-based drivers take over that
          // signal. The worker's time goes into native code anyway.
          "-Xint",
          "-Xrs",
          "-Xms8m",
          "-Xmx768m",
          "-XX:CompressedClassSpaceSize=32m",
          // Each of these saves some 15 ms at the start. Java 17 needs G1 to use the objects in a
          // class archive, and patches the whole archive unless it may stay at its own address.
          "-XX:+UseG1GC",
          "-XX:ParallelGCThreads=1",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          // An outdated class archive is no news for the user.
          "-Xlog:disable",
          // A crash or a kill must leave no file.
          "-XX:-UsePerfData",
          "-XX:+DisableAttachMechanism",
          "-XX:+ErrorFileToStdout",
          "-XX:-CreateCoredumpOnCrash",
          // JOCL passes source text in the default encoding.
          "-Dfile.encoding=UTF-8");

  /** These are meant for the user's JVM: their agents, collectors and notices would harm ours. */
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private WorkerCommand() {}

  static ProcessBuilder of(ScratchFolder folder, String driver) {
    List<String> command = new ArrayList<>();
    if (!WINDOWS) {
      // A driver's abort() bypasses the JVM, so only the limit prevents a core file.
      command.addAll(List.of("/bin/sh", "-c", "ulimit -c 0; exec \"$@\"", "bardiag-worker"));
    }
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(JVM_OPTIONS);
    String extra = System.getProperty(Device.WORKER_OPTION, "");
    if (!extra.isEmpty()) {
      command.add(extra);
    }
    if (Runtime.version().feature() >= FIRST_JAVA_THAT_RESTRICTS_JNI) {
      command.add("--enable-native-access=ALL-UNNAMED");
    }
    command.addAll(List.of("-cp", classPath(), MAIN_CLASS, folder.path().toString()));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.path().toFile()).redirectErrorStream(true);
    for (String variable : OPTION_VARIABLES) {
      builder.environment().remove(variable);
    }
    DriverEnvironment.adjust(builder.environment(), driver);
    return builder;
  }

  /** Build tools and test runners hide the real class path, so ask where the classes came from. */
  private static String classPath() {
    Set<String> entries = new LinkedHashSet<>();
    entries.add(locationOf(WorkerCommand.class.getName()));
    entries.add(locationOf("org.jocl.NativePointerObject"));
    return String.join(File.pathSeparator, entries);
  }

  private static String locationOf(String className) {
    String problem = "cannot start the OpenCL worker: no jar or folder holds " + className;
    try {
      CodeSource source =
          Class.forName(className, false, WorkerCommand.class.getClassLoader())
              .getProtectionDomain()
              .getCodeSource();
      if (source == null || !source.getLocation().getProtocol().equals("file")) {
        throw new InconclusiveException(problem);
      }
      return Path.of(source.getLocation().toURI()).toString();
    } catch (ClassNotFoundException | URISyntaxException e) {
      throw new InconclusiveException(problem + " (" + e + ")");
    }
  }
}
