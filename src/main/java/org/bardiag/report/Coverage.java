package org.bardiag.report;

import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.source.Place;
import org.bardiag.source.Position;

/**
 * Which barrier sites of the launched kernels were tested.
 *
 * @param unreached the sites that no launch reached
 */
public record Coverage(int sites, List<BarrierCount> unreached) {
  public static Coverage of(Report report) {
    Map<String, BarrierCount> sites = new LinkedHashMap<>();
    Set<String> reached = new HashSet<>();
    for (LaunchReport launch : report.launches()) {
      for (BarrierCount barrier : launch.barriers()) {
        String key = keyOf(barrier);
        sites.putIfAbsent(key, barrier);
        if (barrier.hits() > 0) {
          reached.add(key);
        }
      }
    }
    int all = sites.size();
    sites.keySet().removeAll(reached);
    return new Coverage(all, new ArrayList<>(sites.values()));
  }

  private static String keyOf(BarrierCount barrier) {
    StringBuilder key = new StringBuilder(keyOf(barrier.place().position()));
    for (Place.Expansion step : barrier.place().macros()) {
      key.append(' ').append(keyOf(step.position()));
    }
    return key.toString();
  }

  /** Specs in different folders reach one header by different paths. */
  private static String keyOf(Position position) {
    return new File(position.file()).toURI().normalize()
        + ":"
        + position.line()
        + ":"
        + position.column();
  }
}
