package org.bardiag.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bardiag.cache.CacheFiles;
import org.bardiag.cache.Shelf;
import org.bardiag.device.Build;
import org.bardiag.device.CompilerMacros;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.KernelNeeds;
import org.bardiag.device.OpenClException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.DeviceMacros;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * One device, kept available: its worker starts in the background at once, and is replaced when it
 * is next needed after a crash or a hang. For one thread at a time.
 */
public final class DeviceSession implements AutoCloseable {
  private static final int CACHED_PROGRAMS = 32;
  private static final int CACHED_FLAG_SETS = 16;

  /** PoCL 7.1 otherwise repeats a load after a barrier, although the memory may have changed. */
  private static final Map<String, String> DRIVER_REPAIRS = Map.of("POCL_PREGION_VALUE_REMAT", "0");

  private static final Shelf MACROS = new Shelf(CacheFiles.folder("macros"));

  private final CheckSettings settings;
  private final Map<String, String> variables;
  private final Recent<List<String>, Build> programs = new Recent<>(CACHED_PROGRAMS);
  private final Recent<List<String>, DeviceMacros> macros = new Recent<>(CACHED_FLAG_SETS);
  private final Map<List<String>, Generated> firstPrograms = new LinkedHashMap<>();
  private @Nullable Task<Device> opening;
  private @Nullable Device device;
  private boolean vectorizing = true;
  private boolean closed;

  public DeviceSession(CheckSettings settings) {
    this(settings, DRIVER_REPAIRS);
  }

  /** A session in which the driver behaves as it does for the user's own programs. */
  static DeviceSession unrepaired(CheckSettings settings) {
    return new DeviceSession(settings, Map.of());
  }

  private DeviceSession(CheckSettings settings, Map<String, String> variables) {
    this.settings = settings;
    this.variables = variables;
    opening = new Task<>("bardiag-open", Task.Stack.USUAL, this::open);
  }

  public DeviceInfo info() {
    return device().info();
  }

  /**
   * Builds a source as the user's own program would, with a log that names the user's files.
   *
   * @throws org.bardiag.device.WorkerLostException if the compiler crashes or hangs
   */
  public Build buildOriginal(SourceFile source, BuildOptions options) {
    Build build = buildOriginalToKeep(source, options);
    if (build.succeeded()) {
      device().release(build);
    }
    return build;
  }

  /** What a kernel of the original source needs; empty if the device cannot build or create it. */
  public Optional<KernelNeeds> needsOfOriginal(
      SourceFile source, BuildOptions options, String kernel) {
    Build build = buildOriginalToKeep(source, options);
    if (!build.succeeded()) {
      return Optional.empty();
    }
    Optional<KernelNeeds> needs;
    try {
      needs = Optional.of(device().needs(build, kernel));
    } catch (OpenClException notCreated) {
      needs = Optional.empty();
    }
    device().release(build);
    return needs;
  }

  /** The macros that this device's compiler defines under these flags. */
  public DeviceMacros macros(List<String> flags) {
    DeviceMacros known = macros.get(flags);
    if (known == null) {
      known = new CompilerMacros(this::device, flags, MACROS);
      macros.put(flags, known);
    }
    return known;
  }

  @Override
  public void close() {
    closed = true;
    if (opening != null) {
      opening.interrupt();
      try {
        device = opening.await();
      } catch (LocatedException nothingToClose) {
        // A worker that fails to open has closed itself.
      }
      opening = null;
    }
    discardWorker();
  }

  /** Like {@link #buildOriginal}, but the program stays until the caller releases it. */
  Build buildOriginalToKeep(SourceFile source, BuildOptions options) {
    Device opened = device();
    settings.progress().began("building " + source.path());
    return OriginalSource.build(opened, source, options);
  }

  /**
   * Builds text that we wrote, unless it is built already. It needs no headers, and its warnings
   * are not the user's concern.
   */
  public Build buildGenerated(String text, List<String> userFlags, String what) {
    List<String> flags = new ArrayList<>(List.of("-w"));
    for (String flag : userFlags) {
      if (!makesWarningsErrors(flag)) {
        flags.add(flag);
      }
    }
    Generated program = new Generated(text, flags);
    Device opened = device();
    Build build = programs.get(program.key());
    if (build == null) {
      settings.progress().began("building " + what);
      build = opened.build(text, flags, what);
      Build dropped = programs.put(program.key(), build);
      if (dropped != null) {
        opened.release(dropped);
      }
      if (build.succeeded() && firstPrograms.size() < CACHED_PROGRAMS) {
        firstPrograms.putIfAbsent(program.key(), program);
      }
    }
    return build;
  }

  /** What {@link #buildGenerated} has built first, in order. */
  List<Generated> firstPrograms() {
    return List.copyOf(firstPrograms.values());
  }

  /** Starts a build in the background, unless a check was quicker to ask for it. */
  void expect(Generated program) {
    if (!firstPrograms.containsKey(program.key())) {
      device().expectBuild(program.text(), program.flags());
    }
  }

  static boolean makesWarningsErrors(String flag) {
    return flag.startsWith("-Werror");
  }

  /** The live device. */
  Device device() {
    if (closed) {
      throw new IllegalStateException("the device has been closed");
    }
    if (opening != null) {
      Task<Device> started = opening;
      opening = null;
      device = started.await();
    }
    if (device == null || !device.isAlive()) {
      discardWorker();
      device = open();
    }
    return device;
  }

  /** See {@link Device#isUsed}. */
  boolean isUsed() {
    return device != null && device.isAlive() && device.isUsed();
  }

  /** Ends the worker; the next request starts another. */
  void discardWorker() {
    if (device != null) {
      device.close();
    }
    programs.clear();
  }

  /** Turns a CPU driver's vectoriser on or off, which takes a new worker. */
  void vectorize(boolean on) {
    if (on != vectorizing) {
      vectorizing = on;
      discardWorker();
    }
  }

  private Device open() {
    Map<String, String> all = new HashMap<>(variables);
    if (!vectorizing) {
      all.putAll(Vectorizer.OFF);
    }
    return Device.open(settings.device(), settings.timeout(), settings.kernelOutput(), all);
  }
}
