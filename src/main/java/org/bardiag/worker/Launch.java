package org.bardiag.worker;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_buffer_region;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_sampler;
import org.jspecify.annotations.Nullable;

/** A kernel with its arguments, and the objects that they needed. */
final class Launch {
  /** Where an argument's bytes are. */
  private record Region(cl_mem buffer, long offset, long bytes) {}

  private final Context context;
  private final cl_kernel kernel;
  private final Map<Integer, Region> regions = new HashMap<>();
  private final Map<Integer, StagedImage> unreadImages = new HashMap<>();
  private final Deque<cl_mem> newestFirst = new ArrayDeque<>();
  private final List<cl_sampler> samplers = new ArrayList<>();

  Launch(Context context, cl_kernel kernel) {
    this.context = context;
    this.kernel = kernel;
  }

  void set(int index, Argument argument) {
    if (argument instanceof Argument.Value value) {
      byte[] bytes = new byte[value.bytes().remaining()];
      value.bytes().get(bytes);
      set(index, bytes.length, Pointer.to(bytes));
    } else if (argument instanceof Argument.Buffer buffer) {
      set(index, Sizeof.cl_mem, Pointer.to(createBuffer(index, buffer.contents())));
    } else if (argument instanceof Argument.Shared shared) {
      set(index, Sizeof.cl_mem, Pointer.to(share(index, shared)));
    } else if (argument instanceof Argument.Local local) {
      set(index, local.bytes(), null);
    } else if (argument instanceof Argument.Image image) {
      set(index, Sizeof.cl_mem, Pointer.to(createImage(index, image)));
    } else if (argument instanceof Argument.Sampler sampler) {
      set(index, Sizeof.cl_sampler, Pointer.to(createSampler(sampler)));
    } else {
      set(index, Sizeof.cl_mem, Pointer.to(new cl_mem()));
    }
  }

  /** Runs the kernel to its end, and gives the profiled nanoseconds. */
  long run(List<Long> global, List<Long> local, List<Long> offset) {
    cl_event event = new cl_event();
    cl_event[] events = {event};
    Errors.check(
        CL.clEnqueueNDRangeKernel(
            context.queue,
            kernel,
            global.size(),
            array(offset),
            array(global),
            local.isEmpty() ? null : array(local),
            0,
            null,
            event),
        "clEnqueueNDRangeKernel");
    try {
      int waited = CL.clWaitForEvents(1, events);
      int[] state = {0};
      CL.clGetEventInfo(
          event, CL.CL_EVENT_COMMAND_EXECUTION_STATUS, Sizeof.cl_int, Pointer.to(state), null);
      Errors.check(Math.min(state[0], 0), "the kernel");
      Errors.check(waited, "clWaitForEvents");
      Errors.check(CL.clFinish(context.queue), "clFinish");
      return time(event, CL.CL_PROFILING_COMMAND_END) - time(event, CL.CL_PROFILING_COMMAND_START);
    } finally {
      CL.clReleaseEvent(event);
    }
  }

  void write(int index, long offset, byte[] bytes) {
    Region region = region(index);
    context.memory.write(region.buffer, region.offset + offset, bytes);
  }

  void read(int index, long offset, ByteBuffer target) {
    StagedImage image = unreadImages.remove(index);
    if (image != null) {
      image.download();
    }
    Region region = region(index);
    context.memory.read(region.buffer, region.offset + offset, target);
  }

  void release() {
    CL.clFinish(context.queue);
    CL.clReleaseKernel(kernel);
    for (cl_mem object : newestFirst) {
      CL.clReleaseMemObject(object);
    }
    for (cl_sampler sampler : samplers) {
      CL.clReleaseSampler(sampler);
    }
  }

  private void set(int index, long size, @Nullable Pointer value) {
    Errors.check(CL.clSetKernelArg(kernel, index, size, value), "clSetKernelArg");
  }

  private cl_mem createBuffer(int index, Contents contents) {
    cl_mem buffer = context.memory.create(contents);
    newestFirst.push(buffer);
    regions.put(index, new Region(buffer, 0, contents.bytes()));
    return buffer;
  }

  private cl_mem share(int index, Argument.Shared shared) {
    Region owner = region(shared.owner());
    regions.put(index, new Region(owner.buffer, shared.offset(), shared.bytes()));
    if (shared.offset() == 0 && shared.bytes() == owner.bytes) {
      return owner.buffer;
    }
    cl_buffer_region range = new cl_buffer_region(shared.offset(), shared.bytes());
    int[] status = {0};
    cl_mem part =
        CL.clCreateSubBuffer(
            owner.buffer, CL.CL_MEM_READ_WRITE, CL.CL_BUFFER_CREATE_TYPE_REGION, range, status);
    Errors.check(status[0], "clCreateSubBuffer");
    newestFirst.push(part);
    return part;
  }

  private cl_mem createImage(int index, Argument.Image image) {
    StagedImage staged = new StagedImage(context, image, createBuffer(index, image.pixels()));
    newestFirst.push(staged.handle);
    unreadImages.put(index, staged);
    staged.upload();
    return staged.handle;
  }

  @SuppressWarnings("deprecation") // The replacement needs OpenCL 2.0.
  private cl_sampler createSampler(Argument.Sampler modes) {
    int[] status = {0};
    cl_sampler sampler =
        CL.clCreateSampler(
            context.handle,
            modes.normalizedCoordinates(),
            modes.addressingMode(),
            modes.filterMode(),
            status);
    Errors.check(status[0], "clCreateSampler");
    samplers.add(sampler);
    return sampler;
  }

  private Region region(int index) {
    return Objects.requireNonNull(regions.get(index), "the argument has no buffer");
  }

  private static long time(cl_event event, int moment) {
    long[] nanos = {0};
    CL.clGetEventProfilingInfo(event, moment, Sizeof.cl_ulong, Pointer.to(nanos), null);
    return nanos[0];
  }

  private static long[] array(List<Long> sizes) {
    long[] array = new long[sizes.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = sizes.get(i);
    }
    return array;
  }
}
