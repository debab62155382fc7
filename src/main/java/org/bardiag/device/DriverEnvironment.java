package org.bardiag.device;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Adjusts a worker's environment so that it finds the same drivers as a C program would. */
final class DriverEnvironment {
  private static final String PRELOAD = "LD_PRELOAD";
  private static final String VENDORS = "OCL_ICD_VENDORS";
  private static final String OCLGRIND = "liboclgrind-rt.so";
  private static final String CXX_LIBRARY = "libstdc++.so.6";
  private static final String CXX_RELEASE = "/" + CXX_LIBRARY + ".0.";

  private DriverEnvironment() {}

  static void adjust(Map<String, String> environment) {
    redirectOclgrind(environment);
    try {
      preloadNewerCxxLibrary(environment);
    } catch (IOException | InvalidPathException e) {
      // Not Linux, or a vendor file that the OpenCL loader cannot use either.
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
        String twin = library.replace(OCLGRIND, "liboclgrind-rt-icd.so");
        environment.put(VENDORS, twin);
        environment.put("OCL_ICD_FILENAMES", twin);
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
    for (Path driver : drivers(environment.getOrDefault(VENDORS, "/etc/OpenCL/vendors"))) {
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

  /** The libraries that a folder of vendor files, one such file, or a library's own path names. */
  private static List<Path> drivers(String vendors) throws IOException {
    File[] listed = new File(vendors).listFiles();
    List<Path> drivers = new ArrayList<>();
    for (File file : listed == null ? new File[] {new File(vendors)} : listed) {
      boolean namesLibrary = file.getName().endsWith(".icd") && file.canRead();
      drivers.add(namesLibrary ? Path.of(read(file.toPath()).strip()) : file.toPath());
    }
    return drivers;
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
