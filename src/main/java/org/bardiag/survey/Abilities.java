package org.bardiag.survey;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.DeviceSession;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.device.WorkerLostException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.SourceFile;

/**
 * What a device's compiler really builds, whatever its driver claims.
 *
 * @param languageVersions the OpenCL C versions that {@code -cl-std} accepts, like "1.2"
 */
public record Abilities(List<String> languageVersions, Set<Feature> features) {
  private static final List<String> VERSIONS = List.of("1.1", "1.2", "2.0", "3.0");

  /** A language feature, with the statement that needs it. */
  public enum Feature {
    ATOMICS_32("atomics32", "32-bit atomics", "", "atomic_inc(p); atomic_inc(shared);"),
    ATOMICS_64(
        "atomics64",
        "64-bit atomics",
        "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable",
        "atom_inc((__global ulong *) p);"),
    DOUBLES(
        "doubles",
        "double precision",
        "#pragma OPENCL EXTENSION cl_khr_fp64 : enable",
        "*p = sqrt((double) *p);"),
    VARIADIC_MACROS(
        "variadicMacros",
        "variadic macros",
        "#define CALL(f, ...) f(__VA_ARGS__)",
        "*p = CALL(min, *p, 1u);"),
    SUB_GROUPS(
        "subGroups",
        "sub-groups",
        "#pragma OPENCL EXTENSION cl_khr_subgroups : enable",
        "sub_group_barrier(CLK_LOCAL_MEM_FENCE); *p = sub_group_reduce_add(*p);"),
    COLLECTIVES("collectives", "work-group collectives", "", "*p = work_group_reduce_add(*p);");

    private final String key;
    private final String title;
    private final String preamble;
    private final String statement;

    Feature(String key, String title, String preamble, String statement) {
      this.key = key;
      this.title = title;
      this.preamble = preamble;
      this.statement = statement;
    }

    /** Its name in JSON. */
    public String key() {
      return key;
    }

    /** Its name for people. */
    public String title() {
      return title;
    }
  }

  /** Tries a small build for each ability. A feature counts if any accepted version has it. */
  public static Abilities probe(DeviceInfo device, CheckSettings settings) {
    CheckSettings quiet = settings.withKernelOutput(OutputStream.nullOutputStream());
    try (DeviceSession session = new DeviceSession(quiet.withDevice(DeviceSelector.of(device)))) {
      List<String> versions = new ArrayList<>();
      for (String version : VERSIONS) {
        String test = "#if __OPENCL_C_VERSION__ != " + version.replace(".", "") + "0";
        // OpenCL C 1.1 need not define the macro.
        String preamble = version.equals("1.1") ? "" : test + "\n#error\n#endif";
        if (builds(session, preamble, "", "-cl-std=CL" + version)) {
          versions.add(version);
        }
      }
      List<String> flags = new ArrayList<>(List.of(""));
      versions.stream().filter(v -> !v.startsWith("1")).forEach(v -> flags.add("-cl-std=CL" + v));
      Set<Feature> features = EnumSet.noneOf(Feature.class);
      for (Feature feature : Feature.values()) {
        if (flags.stream()
            .anyMatch(flag -> builds(session, feature.preamble, feature.statement, flag))) {
          features.add(feature);
        }
      }
      return new Abilities(List.copyOf(versions), Collections.unmodifiableSet(features));
    }
  }

  private static boolean builds(
      DeviceSession session, String preamble, String statement, String flag) {
    String text =
        (preamble + "\n__kernel void probe(__global uint *p, __local uint *shared) {")
            + (statement + "}\n");
    try {
      SourceFile source = new SourceFile(Path.of("probe.cl"), text);
      return session
          .needsOfOriginal(source, BuildOptions.parse(flag, Path.of("")), "probe")
          .isPresent();
    } catch (WorkerLostException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw e;
      }
      return false;
    }
  }
}
