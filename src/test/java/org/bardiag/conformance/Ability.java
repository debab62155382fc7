package org.bardiag.conformance;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.bardiag.check.Workbench;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.WorkerLostException;

/** What a test kernel may need that not every device has, with a kernel that tries it. */
enum Ability {
  IMAGES("", "kernel void k(read_only image2d_t i, global int *p) { *p = get_image_width(i); }"),
  FP16(
      "",
      """
      #pragma OPENCL EXTENSION cl_khr_fp16 : enable
      kernel void k(global half *p) { *p *= 2.0h; }
      """),
  INLINE_ASSEMBLY("", "kernel void k(global int *p) { __asm__(\"\" : \"=r\"(*p) : \"0\"(1)); }"),
  RECURSION(
      "",
      """
      void down(int n) { barrier(CLK_LOCAL_MEM_FENCE); if (n) down(n - 1); }
      kernel void k(int n) { down(n); }
      """),
  GENERIC_ADDRESS_SPACE("-cl-std=CL3.0", "kernel void k(global int *p) { int *q = p; *q = 1; }"),
  BLOCKS(
      "-cl-std=CL2.0",
      "kernel void k(global int *p) { int (^f)(int) = ^(int x) { return x; }; *p = f(1); }"),
  SCOPES(
      "-cl-std=CL3.0",
      "kernel void k() { work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device); }"),
  COLLECTIVES("-cl-std=CL3.0", "kernel void k(global int *p) { *p = work_group_reduce_add(*p); }"),
  SUB_GROUPS(
      "-cl-std=CL3.0",
      """
      #pragma OPENCL EXTENSION cl_khr_subgroups : enable
      kernel void k(global int *p) { *p = sub_group_reduce_add(*p); }
      """),
  NON_UNIFORM_GROUPS(
      "-cl-std=CL3.0", "kernel void k(global int *p) { *p = get_enqueued_local_size(0); }");

  private final String options;
  private final String probe;

  Ability(String options, String probe) {
    this.options = options;
    this.probe = probe;
  }

  /** Asks the driver alone, so that no fault of the product can excuse a case. */
  static Set<Ability> of(Workbench workbench) {
    Set<Ability> abilities = EnumSet.allOf(Ability.class);
    abilities.removeIf(ability -> !ability.isOn(workbench));
    return abilities;
  }

  private boolean isOn(Workbench workbench) {
    DeviceInfo info = workbench.info();
    if ((this == IMAGES && !info.images())
        || (this == FP16 && !info.extensions().contains("cl_khr_fp16"))
        || (this == NON_UNIFORM_GROUPS && !info.nonUniformGroups())) {
      return false;
    }
    try {
      return workbench.build(probe, List.of(options), toString()).succeeded();
    } catch (WorkerLostException e) {
      return false;
    }
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
