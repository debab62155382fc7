package org.bardiag.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bardiag.device.Device;
import org.bardiag.exec.Folders;

/**
 * Makes the class-data archives that shorten the start of the program and of its worker. The
 * launcher calls it once for each jar and Java runtime. It records the classes that a sample check
 * loads, and has the JVM archive them. Whatever goes wrong, the only loss is speed.
 */
public final class ClassArchives {
  private static final String WORKER = "worker";
  private static final long STEP_SECONDS = 30;
  private static final String RECORD = "-XX:DumpLoadedClassList=";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final String KERNEL =
      """
      #ifdef cl_khr_fp64
      #define SYNC() barrier(CLK_LOCAL_MEM_FENCE)
      #else
      #define SYNC() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
      #endif
      void fold(__local float *t, const size_t id) {
        for (uint s = get_local_size(0) / 2; s > 0; s >>= 1) {
          if (id < s) t[id] += t[id + s];
          SYNC();
        }
      }
      __kernel void sum(__global const float *in, __global int *out, __local float *t, int n) {
        __local int first[1];
        const size_t id = get_local_id(0);
        if (get_global_id(0) >= n) return;
        t[id] = id ? in[get_global_id(0)] : 0.5f;
        SYNC();
        fold(t, id);
        if (id == 0) out[get_group_id(0)] = first[0] = (int) t[0];
      }
      """;

  private static final String SPEC =
      """
      {"global": [16], "local": [8], "options": "-DSAMPLE", "args": {"t": {"count": 8}, "n": 12,
       "in": {"count": 16, "random": {"seed": 1}}, "out": {"count": 2, "range": {"start": 1}}}}
      """;

  private final Path jar = Path.of(System.getProperty("java.class.path"));
  private final Path folder;
  private final Path work;
  private final String main;

  private ClassArchives(Path folder, String main) {
    this.main = main;
    this.folder = folder;
    this.work = folder.resolve("work");
  }

  /** Takes the folder for the archives, and the name of the program's: "main", or "exec". */
  public static void main(String[] words) throws IOException, InterruptedException {
    Path folder = Path.of(words[0]);
    try (FileChannel file =
            FileChannel.open(
                folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock lock = file.tryLock()) {
      // Copies that start at the same time go ahead without archives.
      if (lock != null) {
        new ClassArchives(folder, words[1]).make();
      }
    }
  }

  private void make() throws IOException, InterruptedException {
    Files.createDirectories(work);
    try {
      if (recordClasses()) {
        addOtherCommands();
        archive(WORKER);
        archive(main);
      }
    } finally {
      Folders.delete(work);
    }
  }

  /** False where there is no working device yet; the next start then tries again. */
  private boolean recordClasses() throws IOException, InterruptedException {
    Files.writeString(work.resolve("kernel.cl"), KERNEL);
    Path spec = Files.writeString(work.resolve("spec.json"), SPEC);
    List<String> words = new ArrayList<>();
    words.add(RECORD + list(main));
    words.add("-D" + Device.WORKER_OPTION + "=" + RECORD + list(WORKER));
    boolean underExec = main.equals("exec");
    if (underExec) {
      // The sample's own run is the host program.
      String captures = "--captures=" + work.resolve("captures");
      words.addAll(List.of("-jar", jar.toString(), "exec", captures, "--", JAVA));
    }
    words.addAll(List.of("-jar", jar.toString(), "run", spec.toString()));
    String[] command = words.toArray(new String[0]);
    if (!underExec) {
      return java(command) == ExitCode.DIVERGENT;
    }
    // The second run finds the first one's results in the cache, and takes other paths.
    java(command);
    List<String> first = Files.readAllLines(list(main));
    java(command);
    Files.write(list(main), first, StandardOpenOption.APPEND);
    // A loader without layers makes exec inconclusive, and trying again would not change that.
    return true;
  }

  private Path list(String jvm) {
    return work.resolve(jvm + ".list");
  }

  /** The other commands need more of our classes. */
  private void addOtherCommands() throws IOException {
    try (ZipFile classes = new ZipFile(jar.toFile())) {
      List<String> names =
          classes.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.startsWith("org/bardiag/") && name.endsWith(".class"))
              .map(name -> name.substring(0, name.lastIndexOf('.')))
              .toList();
      Files.write(list(main), names, StandardOpenOption.APPEND);
    }
  }

  /** A JVM that cannot make an archive gets an empty one, which it ignores. */
  private void archive(String jvm) throws IOException, InterruptedException {
    Path draft = work.resolve(jvm + ".jsa");
    String list = "-XX:SharedClassListFile=" + list(jvm);
    if (java("-Xshare:dump", list, "-XX:SharedArchiveFile=" + draft, "-cp", jar.toString()) != 0) {
      Files.deleteIfExists(draft);
      Files.createFile(draft);
    }
    // The launcher knows a current archive by its having the jar's time.
    Files.setLastModifiedTime(draft, Files.getLastModifiedTime(jar));
    Files.move(draft, folder.resolve(jvm + ".jsa"), StandardCopyOption.ATOMIC_MOVE);
  }

  private static int java(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
    if (!process.waitFor(STEP_SECONDS, TimeUnit.SECONDS)) {
      process.destroy();
    }
    return process.waitFor();
  }
}
