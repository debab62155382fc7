package org.bardiag.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.bardiag.device.Build;
import org.bardiag.device.Device;
import org.bardiag.device.WorkerLostException;
import org.bardiag.device.WorkerLostException.Ending;
import org.bardiag.diagnose.Launcher;
import org.bardiag.diagnose.Log;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Grid;

/** Launches an instrumented kernel for the diagnosis, and gives it the log. */
final class CountingLaunch implements Launcher, Log {
  private static final double NANOS_PER_MILLI = 1e6;

  private final Device device;
  private final Build build;
  private final String entry;
  private final Upload upload;
  private final Grid grid;
  private final Progress progress;
  private long firstNanos = -1;

  CountingLaunch(
      Device device, Build build, String entry, Upload upload, Grid grid, Progress progress) {
    this.device = device;
    this.build = build;
    this.entry = entry;
    this.upload = upload;
    this.grid = grid;
    this.progress = progress;
  }

  @Override
  public Log launch(long logBytes, int[] header) {
    if (logBytes > device.info().maxBufferBytes()) {
      throw new InconclusiveException(
          ("the counters of " + grid.groups() + " work-groups need " + logBytes + " bytes, more")
              + " than the device's largest buffer; check a smaller launch");
    }
    progress.began("filling the buffers");
    device.prepare(build, entry);
    // Allocated first, the log is least likely to lie where a kernel overruns its buffers.
    Contents zeros = new Contents.Repeated(logBytes, ByteBuffer.allocate(1));
    Device.Slot log = new Device.Slot(logIndex(), "bardiag's counters", new Argument.Buffer(zeros));
    upload.send(device, List.of(log));
    if (header.length > 0) {
      ByteBuffer bytes = ByteBuffer.allocate(header.length * Integer.BYTES);
      bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(header);
      device.write(logIndex(), 0, bytes);
    }
    long nanos = run("kernel '" + upload.signature().kernel() + "'");
    firstNanos = firstNanos < 0 ? nanos : firstNanos;
    progress.began("reading the counters");
    return this;
  }

  @Override
  public void read(long byteOffset, ByteBuffer target) {
    device.read(logIndex(), byteOffset, target);
  }

  /** The device's profiled time for the first launch. */
  double kernelMillis() {
    return Math.max(0, firstNanos) / NANOS_PER_MILLI;
  }

  private long run(String kernel) {
    progress.began("running " + kernel);
    try {
      return device.run(grid, kernel);
    } catch (WorkerLostException e) {
      if (e.ending() != Ending.INVALID_ACCESS) {
        throw e;
      }
      throw e.withAdvice(
          "The usual cause is an access outside a buffer or a __local array:"
              + " compare the kernel's indices with the sizes in the spec.");
    }
  }

  private int logIndex() {
    return upload.arguments().size();
  }
}
