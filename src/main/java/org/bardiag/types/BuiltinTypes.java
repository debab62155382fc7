package org.bardiag.types;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types that OpenCL C names without a declaration. */
public final class BuiltinTypes {
  private static final Map<String, Type> BY_NAME = new HashMap<>();

  static {
    for (Scalar scalar : Scalar.values()) {
      BY_NAME.put(scalar.toString(), scalar);
      if (scalar != Scalar.BOOL) {
        for (int width : new int[] {2, 3, 4, 8, 16}) {
          Type vector = new Type.Vector(scalar, width);
          BY_NAME.put(vector.toString(), vector);
        }
      }
    }
    BY_NAME.put("size_t", Scalar.ULONG);
    BY_NAME.put("uintptr_t", Scalar.ULONG);
    BY_NAME.put("ptrdiff_t", Scalar.LONG);
    BY_NAME.put("intptr_t", Scalar.LONG);
    BY_NAME.put("cl_mem_fence_flags", Scalar.UINT);
    BY_NAME.put("memory_scope", Scalar.UINT);
    BY_NAME.put("memory_order", Scalar.UINT);
    String opaque =
        "image1d_t image1d_array_t image1d_buffer_t image2d_t image2d_array_t image2d_depth_t"
            + " image2d_array_depth_t image2d_msaa_t image2d_array_msaa_t image2d_msaa_depth_t"
            + " image2d_array_msaa_depth_t image3d_t sampler_t event_t queue_t clk_event_t"
            + " ndrange_t reserve_id_t kernel_enqueue_flags_t clk_profiling_info atomic_flag"
            + " atomic_int atomic_uint atomic_long atomic_ulong atomic_half atomic_float"
            + " atomic_double atomic_size_t atomic_intptr_t atomic_uintptr_t atomic_ptrdiff_t";
    for (String name : opaque.split(" ", -1)) {
      BY_NAME.put(name, new Type.Opaque(name));
    }
  }

  private BuiltinTypes() {}

  /** The type with each atomic type in it replaced by that of its value, as a host sees it. */
  public static Type withoutAtomics(Type type) {
    if (type instanceof Type.Pointer pointer) {
      return new Type.Pointer(withoutAtomics(pointer.target()), pointer.space(), pointer.toConst());
    }
    if (type instanceof Type.Array array) {
      return new Type.Array(withoutAtomics(array.element()), array.length());
    }
    if (type instanceof Type.Opaque opaque && opaque.name().startsWith("atomic_")) {
      return BY_NAME.getOrDefault(opaque.name().substring("atomic_".length()), Scalar.INT);
    }
    return type;
  }

  public static @Nullable Type named(String name) {
    return BY_NAME.get(name);
  }
}
