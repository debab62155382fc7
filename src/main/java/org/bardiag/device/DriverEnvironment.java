package org.bardiag.device;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adjusts a worker's environment so that it finds the same drivers as a C program would. */
final class DriverEnvironment {
  static final String ALL_DRIVERS = "";

  private static final String PRELOAD = "LD_PRELOAD";
  private static final String VENDORS = "OCL_ICD_VENDORS";
  private static final String OCLGRIND = "liboclgrind-rt.so";
  private static final String CXX_LIBRARY = "libstdc++.so.6";
  private static final String CXX_RELEASE = "/" + CXX_LIBRARY + ".0.";

  private static final List<String> PATH_VARIABLES =
      List.of(
          VENDORS,
          "OCL_ICD_FILENAMES",
          "TMPDIR",
          "POCL_CACHE_DIR",
          "CUDA_CACHE_PATH",
          "XDG_CACHE_HOME");

  private DriverEnvironment() {}

  /** Lets the worker load {@code driver} alone, or {@link #ALL_DRIVERS}. */
  static void adjust(Map<String, String> environment, String driver) {
    redirectOclgrind(environment);
    // With huge pages, a CPU driver's large buffers fill three times as fast.
    environment.putIfAbsent("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    if (!driver.equals(ALL_DRIVERS)) {
      loadOnly(environment, driver);
    }
    anchorPaths(environment);
    try {
      preloadNewerCxxLibrary(environment);
    } catch (IOException | InvalidPathException e) {
      // Not Linux, or a vendor file that the OpenCL loader cannot use either.
    }
  }

  /** The worker has another working directory. A driver may also be given by its bare name. */
  private static void anchorPaths(Map<String, String> environment) {
    for (String variable : PATH_VARIABLES) {
      File path = new File(environment.getOrDefault(variable, ""));
      if (!path.getPath().isEmpty() && (path.exists() || variable.contains("CACHE"))) {
        environment.put(variable, path.getAbsolutePath());
      }
    }
  }

  /**
   * The oclgrind command preloads its runtime, which JOCL bypasses by opening the OpenCL loader by
   * name. So the loader is pointed to the runtime's installable twin.
   */
  private static void redirectOclgrind(Map<String, String> environment) {
    List<String> others = new ArrayList<>();
    for (String library : environment.getOrDefault(PRELOAD, "").replace(' ', ':').split(":", -1)) {
      if (library.endsWith(OCLGRIND)) {
        loadOnly(environment, library.replace(OCLGRIND, "liboclgrind-rt-icd.so"));
      } else if (!library.isEmpty()) {
        others.add(library);
      }
    }
    environment.replace(PRELOAD, String.join(":", others));
  }

  /**
   * A JVM that has loaded the system's C++ library keeps a driver from loading the newer one that
   * it ships, as conda's drivers do, and the driver silently vanishes. The newest serves both.
   */
  private static void preloadNewerCxxLibrary(Map<String, String> environment) throws IOException {
    String newest = "";
    for (String name : drivers(environment)) {
      Path driver = Path.of(name);
      for (String place : List.of(CXX_LIBRARY, "../" + CXX_LIBRARY)) {
        Path library = driver.resolveSibling(place);
        if (driver.isAbsolute() && Files.exists(library)) {
          String real = library.toRealPath().toString();
          newest = release(real) > release(newest) ? real : newest;
        }
      }
    }
    if (newest.isEmpty() || newest.contains(" ") || newest.contains(":")) {
      return;
    }
    int loaded = release(read(Path.of("/proc/self/maps")));
    if (loaded > 0 && release(newest) > loaded) {
      String others = environment.getOrDefault(PRELOAD, "");
      environment.put(PRELOAD, others.isEmpty() ? newest : others + ":" + newest);
    }
  }

  /** The drivers' libraries, as the vendor files name them; none where there are no such files. */
  static List<String> drivers(Map<String, String> environment) {
    if (environment.getOrDefault(PRELOAD, "").contains(OCLGRIND)) {
      return List.of();
    }
    File vendors = new File(environment.getOrDefault(VENDORS, "/etc/OpenCL/vendors"));
    if (vendors.getName().contains(".so")) {
      return List.of(vendors.getPath());
    }
    File[] listed = vendors.listFiles();
    File[] files = listed == null ? new File[] {vendors} : listed;
    Arrays.sort(files);
    Set<String> drivers = new LinkedHashSet<>();
    for (File file : files) {
      try {
        if (file.getName().endsWith(".icd") && file.isFile()) {
          drivers.add(read(file.toPath()).strip());
        }
      } catch (IOException unreadable) {
        // The OpenCL loader skips it too.
      }
    }
    drivers.remove("");
    return List.copyOf(drivers);
  }

  /** The first variable is ocl-icd's, the second that of Khronos's loader. */
  private static void loadOnly(Map<String, String> environment, String driver) {
    environment.put(VENDORS, driver);
    environment.put("OCL_ICD_FILENAMES", driver);
  }

  /** The N of the first "libstdc++.so.6.0.N" in a text, or 0. */
  private static int release(String text) {
    int found = text.indexOf(CXX_RELEASE);
    int release = 0;
    for (int i = found + CXX_RELEASE.length();
        found >= 0 && i < text.length() && Character.isDigit(text.charAt(i));
        i++) {
      release = release * 10 + text.charAt(i) - '0';
    }
    return release;
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
