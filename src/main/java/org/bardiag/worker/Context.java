package org.bardiag.worker;

import java.util.HashMap;
import java.util.Map;
import org.bardiag.device.Build;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.KernelNeeds;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_program;

/** The opened device: its context, its one queue and the programs built for it. */
final class Context {
  final DeviceInfo info;
  final cl_context handle;
  final cl_command_queue queue;

  private final cl_device_id device;
  private final Map<Integer, cl_program> programs = new HashMap<>();
  private int lastProgram;

  @SuppressWarnings("deprecation") // The replacement needs OpenCL 2.0.
  Context(Platforms.Found found) {
    info = found.info();
    device = found.device();
    cl_context_properties properties = new cl_context_properties();
    properties.addProperty(CL.CL_CONTEXT_PLATFORM, found.platform());
    int[] status = {0};
    handle = CL.clCreateContext(properties, 1, new cl_device_id[] {device}, null, null, status);
    Errors.check(status[0], "clCreateContext");
    queue = CL.clCreateCommandQueue(handle, device, CL.CL_QUEUE_PROFILING_ENABLE, status);
    Errors.check(status[0], "clCreateCommandQueue");
  }

  Build build(String source, String options) {
    int[] status = {0};
    cl_program program =
        CL.clCreateProgramWithSource(handle, 1, new String[] {source}, null, status);
    Errors.check(status[0], "clCreateProgramWithSource");
    int result = CL.clBuildProgram(program, 1, new cl_device_id[] {device}, options, null, null);
    String log = log(program);
    lastProgram++;
    if (result == CL.CL_SUCCESS) {
      programs.put(lastProgram, program);
    } else {
      CL.clReleaseProgram(program);
    }
    return new Build(lastProgram, Errors.name(result), log);
  }

  void release(int id) {
    cl_program program = programs.remove(id);
    if (program != null) {
      CL.clReleaseProgram(program);
    }
  }

  cl_kernel createKernel(int program, String name) {
    int[] status = {0};
    cl_kernel kernel = CL.clCreateKernel(programs.get(program), name, status);
    Errors.check(status[0], "clCreateKernel");
    return kernel;
  }

  /** Asks a new kernel object, whose local memory includes no arguments yet. */
  KernelNeeds needs(int program, String name) {
    cl_kernel kernel = createKernel(program, name);
    try {
      return new KernelNeeds(
          number(kernel, CL.CL_KERNEL_WORK_GROUP_SIZE, Sizeof.size_t),
          number(kernel, CL.CL_KERNEL_LOCAL_MEM_SIZE, Sizeof.cl_ulong));
    } finally {
      CL.clReleaseKernel(kernel);
    }
  }

  private long number(cl_kernel kernel, int property, int size) {
    long[] value = {0};
    Errors.check(
        CL.clGetKernelWorkGroupInfo(kernel, device, property, size, Pointer.to(value), null),
        "clGetKernelWorkGroupInfo");
    return value[0];
  }

  private String log(cl_program program) {
    long[] size = {0};
    CL.clGetProgramBuildInfo(program, device, CL.CL_PROGRAM_BUILD_LOG, 0, null, size);
    byte[] log = new byte[(int) size[0] + 1];
    CL.clGetProgramBuildInfo(
        program, device, CL.CL_PROGRAM_BUILD_LOG, log.length, Pointer.to(log), null);
    return Platforms.text(log);
  }
}
