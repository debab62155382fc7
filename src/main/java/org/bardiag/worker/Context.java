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
  final ProgramBuilder builder;
  final Memory memory;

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
    memory = new Memory(handle, queue, info);
    builder = new ProgramBuilder(handle, device);
  }

  /** Gives a build its id, and keeps its program if it succeeded. */
  Build keep(ProgramBuilder.Result result) {
    lastProgram++;
    if (result.status() == CL.CL_SUCCESS) {
      programs.put(lastProgram, result.program());
    } else {
      CL.clReleaseProgram(result.program());
    }
    return new Build(lastProgram, Errors.name(result.status()), result.log());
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
}
