package org.bardiag.diagnose;

import java.util.List;
import org.bardiag.report.BarrierCount;
import org.bardiag.report.Finding;

/** What a launch's log says. It is clean if there are no findings. */
public record Outcome(List<BarrierCount> barriers, List<Finding> findings) {}
