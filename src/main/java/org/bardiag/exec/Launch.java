package org.bardiag.exec;

import java.util.Collections;
import java.util.List;
import org.bardiag.render.Words;
import org.bardiag.report.LaunchReport;
import org.bardiag.types.Grid;

/**
 * A launch as the layer announces it.
 *
 * @param number its place among the launches of the kernels with its name, from 1
 * @param global empty if the layer could not see the sizes
 * @param local empty if the driver chooses
 * @param offset empty for none
 */
record Launch(String kernel, long number, List<Long> global, List<Long> local, List<Long> offset) {
  String name() {
    return kernel + ", launch " + number;
  }

  String describe() {
    String sizes = global.isEmpty() ? "" : ", global " + Words.size(global);
    return name() + sizes + (local.isEmpty() ? "" : ", local " + Words.size(local));
  }

  LaunchReport unchecked(String device, String reason) {
    List<Long> start = offset.isEmpty() ? Collections.nCopies(global.size(), 0L) : offset;
    Grid grid = local.isEmpty() || local.contains(0L) ? null : new Grid(global, local, start);
    return LaunchReport.inconclusive(name(), kernel, device, grid, reason);
  }
}
