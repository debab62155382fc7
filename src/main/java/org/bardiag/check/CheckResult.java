package org.bardiag.check;

import java.util.List;
import org.bardiag.report.LaunchReport;

/**
 * A checked launch.
 *
 * @param buffers its global buffers and images, in parameter order; none if it did not run to its
 *     end
 */
public record CheckResult(LaunchReport report, List<DeviceBuffer> buffers) {
  /** The buffer of the parameter with this name. */
  public DeviceBuffer buffer(String name) {
    for (DeviceBuffer buffer : buffers) {
      if (buffer.name().equals(name)) {
        return buffer;
      }
    }
    throw new IllegalArgumentException("the launch left no buffer named '" + name + "'");
  }
}
