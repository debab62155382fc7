package org.bardiag.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bardiag.device.Build;
import org.bardiag.device.Device;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Grid;

/** Finds the local size that a driver chooses when it is given none. OpenCL has no query for it. */
final class DriversChoice {
  private static final int BYTES = 3 * Integer.BYTES;
  private static final String PROBE =
      """
      __kernel void probe(__global uint *size) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (get_global_id(0) + get_global_id(1) + get_global_id(2) == 0) {
          size[0] = get_local_size(0);
          size[1] = get_local_size(1);
          size[2] = get_local_size(2);
        }
      }
      """;

  private DriversChoice() {}

  static List<Long> of(DeviceSession session, List<Long> global, long largestGroup) {
    Build build = session.buildGenerated(PROBE, List.of(), "a test kernel");
    if (!build.succeeded()) {
      throw new InconclusiveException("cannot find the driver's local size: " + build.log());
    }
    Device device = session.device();
    device.prepare(build, "probe");
    Contents zeros = new Contents.Repeated(BYTES, ByteBuffer.allocate(1));
    device.setArgument(0, "size", new Argument.Buffer(zeros));
    List<Long> origin = Collections.nCopies(global.size(), 0L);
    device.run(new Grid(global, List.of(), origin), "a test kernel");
    ByteBuffer sizes = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    device.read(0, 0, sizes);
    // The real kernel may allow smaller groups than the probe does.
    List<Long> local = new ArrayList<>();
    long room = Math.max(1, largestGroup);
    for (int d = 0; d < global.size(); d++) {
      long size = Math.max(1, Math.min(sizes.getInt(d * Integer.BYTES), room));
      while (global.get(d) % size != 0) {
        size--;
      }
      local.add(size);
      room /= size;
    }
    return local;
  }
}
