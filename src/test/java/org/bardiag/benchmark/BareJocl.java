package org.bardiag.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/** The least that a Java program must do to run the small reduction: the start-up baseline. */
public final class BareJocl {
  private static final int ITEMS = 4096;
  private static final int GROUP = 256;

  private BareJocl() {}

  /** Takes the kernel's file and the device's index among those of all platforms. */
  @SuppressWarnings("deprecation") // The newer way to make a queue needs OpenCL 2.0.
  public static void main(String[] words) throws IOException {
    CL.setExceptionsEnabled(true);
    cl_device_id[] device = {device(Integer.parseInt(words[1]))};
    cl_context context = CL.clCreateContext(null, 1, device, null, null, null);
    cl_command_queue queue = CL.clCreateCommandQueue(context, device[0], 0, null);
    String[] source = {Files.readString(Path.of(words[0]))};
    cl_program program = CL.clCreateProgramWithSource(context, 1, source, null, null);
    CL.clBuildProgram(program, 1, device, "", null, null);
    cl_kernel kernel = CL.clCreateKernel(program, "reduction", null);
    float[] in = new float[ITEMS];
    Arrays.fill(in, 1);
    float[] sums = new float[ITEMS / GROUP];
    cl_mem[] buffers = {buffer(context, in), buffer(context, sums)};
    for (int i = 0; i < buffers.length; i++) {
      CL.clSetKernelArg(kernel, i, Sizeof.cl_mem, Pointer.to(buffers[i]));
    }
    CL.clEnqueueNDRangeKernel(
        queue, kernel, 1, null, new long[] {ITEMS}, new long[] {GROUP}, 0, null, null);
    CL.clEnqueueReadBuffer(
        queue, buffers[1], true, 0, bytes(sums), Pointer.to(sums), 0, null, null);
    System.exit(sums[0] == GROUP ? 0 : 1);
  }

  private static cl_device_id device(int index) {
    int[] count = new int[1];
    cl_platform_id[] platforms = new cl_platform_id[16];
    CL.clGetPlatformIDs(platforms.length, platforms, count);
    int left = index;
    for (cl_platform_id platform : Arrays.copyOf(platforms, count[0])) {
      cl_device_id[] devices = new cl_device_id[16];
      CL.clGetDeviceIDs(platform, CL.CL_DEVICE_TYPE_ALL, devices.length, devices, count);
      if (left < count[0]) {
        return devices[left];
      }
      left -= count[0];
    }
    throw new IllegalArgumentException("no device has index " + index);
  }

  private static cl_mem buffer(cl_context context, float[] values) {
    return CL.clCreateBuffer(
        context, CL.CL_MEM_COPY_HOST_PTR, bytes(values), Pointer.to(values), null);
  }

  private static long bytes(float[] values) {
    return (long) Sizeof.cl_float * values.length;
  }
}
