package org.bardiag.analysis;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A built-in function that all items of a work-group, or of a sub-group, must call together.
 *
 * @param firstShared the arguments from this index on must be the same for all of them
 */
public record SyncBuiltin(String name, Kind kind, boolean subGroup, int firstShared) {
  private static final int NONE_SHARED = Integer.MAX_VALUE;

  /** How the call is rewritten. */
  public enum Kind {
    BARRIER,
    /** Computes a value from those of all items. */
    COLLECTIVE,
    COPY,
    WAIT,
    /** Has no harmless arguments, so it is checked but stays under its guard. */
    GUARDED
  }

  /** The built-in of that name, if it is a barrier site. */
  public static @Nullable SyncBuiltin named(String name) {
    if (name.equals("barrier")) {
      return new SyncBuiltin(name, Kind.BARRIER, false, 0);
    }
    if (name.equals("wait_group_events")) {
      return new SyncBuiltin(name, Kind.WAIT, false, 0);
    }
    if (!name.contains("_group_")) {
      return null;
    }
    if (name.startsWith("async_work_group_")) {
      return new SyncBuiltin(name, name.endsWith("_fence") ? Kind.GUARDED : Kind.COPY, false, 0);
    }
    if (name.startsWith("intel_sub_group_block_")) {
      return new SyncBuiltin(name, Kind.GUARDED, true, NONE_SHARED);
    }
    boolean subGroup = name.startsWith("sub_group_");
    return subGroup || name.startsWith("work_group_")
        ? operation(name, StringUtils.substringAfter(name, "_group_"), subGroup)
        : null;
  }

  private static @Nullable SyncBuiltin operation(String name, String operation, boolean subGroup) {
    if (operation.startsWith("reduce_") || operation.startsWith("scan_")) {
      return new SyncBuiltin(name, Kind.COLLECTIVE, subGroup, NONE_SHARED);
    }
    if (operation.endsWith("_pipe")) {
      return new SyncBuiltin(name, Kind.GUARDED, subGroup, NONE_SHARED);
    }
    return switch (operation) {
      case "barrier" -> new SyncBuiltin(name, Kind.BARRIER, subGroup, 0);
      case "all", "any" -> new SyncBuiltin(name, Kind.COLLECTIVE, subGroup, NONE_SHARED);
      case "broadcast" -> new SyncBuiltin(name, Kind.COLLECTIVE, subGroup, 1);
      default -> null;
    };
  }

  /** Why a kernel that calls this function cannot be checked, or null if it can. */
  static @Nullable String obstacle(String name) {
    if (name.equals("enqueue_kernel")) {
      return "kernels that enqueue_kernel launches on the device cannot be checked";
    }
    boolean reserved = name.startsWith("__") || name.startsWith("intel_work_group_barrier");
    boolean vendorBarrier =
        name.equals("work_group_named_barrier")
            || (reserved
                && (name.contains("s_barrier")
                    || name.contains("group_barrier")
                    || name.contains("ControlBarrier")
                    || name.startsWith("__syncthreads")
                    || name.startsWith("__nvvm_bar")));
    return vendorBarrier ? name + " is a vendor's barrier, which cannot be instrumented" : null;
  }

  /** Whether inline assembly holds a PTX or AMDGPU barrier; {@code membar} is only a fence. */
  static boolean inAssembly(String code) {
    String withoutFences = code.replace("membar", "");
    return withoutFences.contains("bar.") || withoutFences.contains("barrier");
  }

  /** Whether the result is an int, whatever the argument. */
  public boolean isPredicate() {
    return name.endsWith("_all") || name.endsWith("_any");
  }

  /** Whether all items of the work-group get the same result. */
  public boolean hasUniformResult() {
    return !subGroup && kind != Kind.GUARDED && !name.contains("_scan_");
  }

  /** Whether every item's work before the call precedes every item's work after it. */
  public boolean synchronizes() {
    return !subGroup && kind != Kind.COPY && kind != Kind.GUARDED;
  }
}
