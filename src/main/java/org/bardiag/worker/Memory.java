package org.bardiag.worker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.OpenClException;
import org.bardiag.launch.Contents;
import org.bardiag.source.SourceFile;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/** Makes, fills and reads the buffers of one context. */
final class Memory {
  private static final int WINDOW_BYTES = 32 << 20;

  /** A pattern grows to this length, then is copied from there while that is in the CPU's cache. */
  private static final int TILE_BYTES = 64 << 10;

  private static final int MAX_DEVICE_PATTERN_BYTES = 128;

  /** Up to this size, one more copy costs less than two trips through the queue. */
  private static final int SMALL_BYTES = 2 << 20;

  private final cl_context handle;
  private final cl_command_queue queue;
  private final DeviceInfo info;
  private final StagingBuffer staging = new StagingBuffer();

  Memory(cl_context handle, cl_command_queue queue, DeviceInfo info) {
    this.handle = handle;
    this.queue = queue;
    this.info = info;
  }

  cl_mem create(Contents contents) {
    if (contents.bytes() > 0 && contents.bytes() <= SMALL_BYTES) {
      ByteBuffer small = staging.take((int) contents.bytes());
      fillWindow(small.slice(), 0, contents);
      return allocate(contents.bytes(), CL.CL_MEM_COPY_HOST_PTR, Pointer.to(small));
    }
    cl_mem buffer = allocate(contents.bytes(), 0, null);
    try {
      fill(buffer, contents);
    } catch (OpenClException e) {
      CL.clReleaseMemObject(buffer);
      throw e;
    }
    return buffer;
  }

  private cl_mem allocate(long bytes, long flags, @Nullable Pointer from) {
    int[] status = {0};
    cl_mem buffer = CL.clCreateBuffer(handle, CL.CL_MEM_READ_WRITE | flags, bytes, from, status);
    Errors.check(status[0], "clCreateBuffer");
    return buffer;
  }

  /** Goes through mapped windows, so that on a CPU the bytes land where the kernel reads. */
  private void fill(cl_mem buffer, Contents contents) {
    if (contents instanceof Contents.Repeated repeated && deviceCanRepeat(repeated)) {
      byte[] pattern = new byte[repeated.pattern().remaining()];
      repeated.pattern().duplicate().get(pattern);
      Errors.check(
          CL.clEnqueueFillBuffer(
              queue,
              buffer,
              Pointer.to(pattern),
              pattern.length,
              0,
              contents.bytes(),
              0,
              null,
              null),
          "clEnqueueFillBuffer");
      Errors.check(CL.clFinish(queue), "clFinish");
      return;
    }
    long flags = info.isAtLeast(1, 2) ? CL.CL_MAP_WRITE_INVALIDATE_REGION : CL.CL_MAP_WRITE;
    for (long offset = 0; offset < contents.bytes(); offset += WINDOW_BYTES) {
      long length = Math.min(WINDOW_BYTES, contents.bytes() - offset);
      int[] status = {0};
      ByteBuffer window =
          CL.clEnqueueMapBuffer(queue, buffer, true, flags, offset, length, 0, null, null, status);
      Errors.check(status[0], "clEnqueueMapBuffer");
      try {
        fillWindow(window.duplicate(), offset, contents);
      } finally {
        status[0] = CL.clEnqueueUnmapMemObject(queue, buffer, window, 0, null, null);
      }
      Errors.check(status[0], "clEnqueueUnmapMemObject");
    }
  }

  /** A GPU fills its own memory far faster than the bus carries it there. */
  private boolean deviceCanRepeat(Contents.Repeated contents) {
    int period = contents.pattern().remaining();
    return info.kind() == DeviceInfo.Kind.GPU
        && info.isAtLeast(1, 2)
        && Integer.bitCount(period) == 1
        && period <= MAX_DEVICE_PATTERN_BYTES
        && contents.bytes() > 0
        && contents.bytes() % period == 0;
  }

  void write(cl_mem buffer, long offset, byte[] bytes) {
    Errors.check(
        CL.clEnqueueWriteBuffer(
            queue, buffer, true, offset, bytes.length, Pointer.to(bytes), 0, null, null),
        "clEnqueueWriteBuffer");
  }

  /** Fills a direct buffer up to its limit. */
  void read(cl_mem buffer, long offset, ByteBuffer target) {
    Errors.check(
        CL.clEnqueueReadBuffer(
            queue, buffer, true, offset, target.limit(), Pointer.to(target), 0, null, null),
        "clEnqueueReadBuffer");
  }

  private static void fillWindow(ByteBuffer window, long offset, Contents contents) {
    if (contents instanceof Contents.Repeated repeated) {
      repeat(window, offset, repeated.pattern());
    } else if (contents instanceof Contents.FromFile part) {
      readFile(window, offset, part);
    } else if (contents instanceof Contents.Generated generated) {
      generated.generator().fill(offset, window);
    }
  }

  private static void repeat(ByteBuffer window, long offset, ByteBuffer pattern) {
    int period = pattern.remaining();
    int phase = (int) (offset % period);
    append(window, pattern.slice(phase, period - phase));
    append(window, pattern.slice(0, phase));
    int tile = period;
    while (window.hasRemaining()) {
      append(window, window.slice(0, tile));
      if (tile < TILE_BYTES) {
        tile *= 2;
      }
    }
  }

  private static void append(ByteBuffer window, ByteBuffer bytes) {
    window.put(bytes.limit(Math.min(bytes.limit(), window.remaining())));
  }

  private static void readFile(ByteBuffer window, long offset, Contents.FromFile part) {
    try (FileChannel file = FileChannel.open(part.file())) {
      while (window.hasRemaining()) {
        if (file.read(window, part.offset() + offset + window.position()) < 0) {
          throw new IOException("it is too short");
        }
      }
    } catch (IOException e) {
      throw new OpenClException("", "cannot read " + part.file() + ": " + SourceFile.describe(e));
    }
  }
}
