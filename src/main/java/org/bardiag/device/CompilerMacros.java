package org.bardiag.device;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.bardiag.cache.Shelf;
import org.bardiag.preprocess.DeviceMacros;

/** The macros of one device's compiler under some flags: from the disk cache, else by a probe. */
public final class CompilerMacros implements DeviceMacros {
  /** Asked for with the first probe, so that most kernels never need another. */
  private static final String COMMON =
      """
      __OPENCL_VERSION__ __OPENCL_C_VERSION__ __OPENCL_CPP_VERSION__ CL_VERSION_1_0 CL_VERSION_1_1 \
      CL_VERSION_1_2 CL_VERSION_2_0 CL_VERSION_3_0 __ENDIAN_LITTLE__ __IMAGE_SUPPORT__ \
      __FAST_RELAXED_MATH__ __EMBEDDED_PROFILE__ FP_FAST_FMA FP_FAST_FMAF __cplusplus __STDC__ \
      __STDC_VERSION__ __clang__ __clang_major__ __GNUC__ _MSC_VER _WIN32 __APPLE__ __linux__ \
      __CUDACC__ __CUDA_ARCH__ __HIPCC__ __NV_CL_C_VERSION __AMD__ __AMDGCN__ __CPU__ __GPU__ \
      __SPIR__ NULL NDEBUG DEBUG M_PI M_PI_F INFINITY NAN FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX \
      INT_MAX INT_MIN UINT_MAX CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE CLK_IMAGE_MEM_FENCE \
      cl_khr_fp64 cl_amd_fp64 cl_khr_fp16 cl_khr_subgroups cl_intel_subgroups \
      cl_khr_int64_base_atomics cl_khr_int64_extended_atomics cl_khr_3d_image_writes \
      cl_nv_pragma_unroll cl_amd_printf cl_intel_printf cl_amd_media_ops __opencl_c_fp64 \
      __opencl_c_int64 __opencl_c_images __opencl_c_subgroups __opencl_c_generic_address_space \
      __opencl_c_work_group_collective_functions __opencl_c_program_scope_global_variables \
      __has_builtin __has_attribute __has_extension __has_feature""";

  /** Drivers add the contents of these to every build's options. */
  private static final List<String> OPTION_VARIABLES =
      List.of(
          "POCL_EXTRA_BUILD_FLAGS",
          "OCLGRIND_BUILD_OPTIONS",
          "AMD_OCL_BUILD_OPTIONS",
          "AMD_OCL_BUILD_OPTIONS_APPEND");

  private final Supplier<Device> device;
  private final List<String> flags;
  private final Shelf shelf;
  private final Map<String, Optional<String>> known = new HashMap<>();

  /**
   * Macros for one device.
   *
   * @param device asked only when a macro is, so that the worker can start in the meantime
   */
  public CompilerMacros(Supplier<Device> device, List<String> flags, Shelf shelf) {
    this.device = device;
    this.flags = flags;
    this.shelf = shelf;
  }

  @Override
  public Map<String, Optional<String>> lookUp(Set<String> names) {
    if (!known.keySet().containsAll(names)) {
      learn(names, device.get());
    }
    Map<String, Optional<String>> answer = new HashMap<>();
    for (String name : names) {
      answer.put(name, known.get(name));
    }
    return answer;
  }

  private void learn(Set<String> names, Device opened) {
    String key = identify(opened.info()) + "|" + String.join(" ", flags);
    addStored(key);
    if (known.keySet().containsAll(names)) {
      return;
    }
    Set<String> wanted = new TreeSet<>(names);
    wanted.addAll(List.of(COMMON.split(" ")));
    wanted.addAll(opened.info().extensions());
    wanted.removeAll(known.keySet());
    known.putAll(new MacroProbe(opened, flags, new ArrayList<>(wanted)).run());
    // Another process may have learnt other names in the meantime.
    addStored(key);
    shelf.put(key, new MacroCodec(), known);
  }

  private void addStored(String key) {
    Map<String, Optional<String>> stored = shelf.get(key, new MacroCodec());
    if (stored != null) {
      known.putAll(stored);
    }
  }

  /** Equal for compilers that define the same macros under the same flags. */
  public static String identify(DeviceInfo info) {
    List<String> parts = new ArrayList<>();
    parts.addAll(List.of(info.platform(), info.platformVersion(), info.name(), info.version()));
    parts.add(info.driverVersion());
    parts.add(String.join(" ", info.extensions()));
    for (String name : OPTION_VARIABLES) {
      parts.add(Objects.requireNonNullElse(System.getenv(name), ""));
    }
    return String.join("|", parts);
  }
}
