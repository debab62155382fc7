package org.bardiag.random;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bardiag.random.Prediction.Split;

/** Runs each group from barrier to barrier, until its items all finish or fail to meet. */
final class Interpreter {
  private final Routine kernel;
  private final Map<Integer, String> positions;
  private final Launch launch;
  private final Map<Set<String>, Split> findings = new LinkedHashMap<>();
  private final SortedMap<String, List<Long>> hits = new TreeMap<>();
  private final SortedMap<Integer, List<Integer>> outputs = new TreeMap<>();

  private Interpreter(Routine kernel, Map<Integer, String> positions, Launch launch) {
    this.kernel = kernel;
    this.positions = positions;
    this.launch = launch;
  }

  static Prediction run(Routine kernel, Map<Integer, String> positions, Launch launch) {
    return new Interpreter(kernel, positions, launch).runAll();
  }

  private Prediction runAll() {
    for (int mark : kernel.barriers()) {
      hits.put(positions.get(mark), new ArrayList<>(Collections.nCopies(launch.groupCount(), 0L)));
    }
    for (int group = 0; group < launch.groupCount(); group++) {
      runGroup(group);
    }
    return new Prediction(List.copyOf(findings.values()), hits, outputs);
  }

  private void runGroup(int group) {
    int[] tile = new int[launch.groupSize()];
    List<Item> items =
        IntStream.range(0, tile.length)
            .mapToObj(id -> new Item(kernel, launch, group, id, tile))
            .toList();
    while (true) {
      List<Item.Stop> stops = items.stream().map(Item::advance).toList();
      stops.stream().filter(Objects::nonNull).forEach(stop -> countHit(group, stop));
      if (stops.stream().distinct().count() > 1) {
        recordSplit(group, stops);
        return;
      }
      if (stops.get(0) == null) {
        outputs.put(group, items.stream().map(item -> item.output).toList());
        return;
      }
    }
  }

  private void countHit(int group, Item.Stop stop) {
    List<Long> counts = hits.get(positions.get(stop.path().get(stop.path().size() - 1)));
    counts.set(group, counts.get(group) + 1);
  }

  private void recordSplit(int group, List<Item.Stop> stops) {
    SortedMap<String, BitSet> waiting = new TreeMap<>();
    for (int id = 0; id < stops.size(); id++) {
      if (stops.get(id) != null) {
        String path =
            stops.get(id).path().stream().map(positions::get).collect(Collectors.joining(" "));
        waiting.computeIfAbsent(path, key -> new BitSet()).set(id);
      }
    }
    List<Long> groupId =
        IntStream.range(0, 3)
            .mapToObj(d -> (long) Launch.coordinate(group, launch.groups(), d))
            .toList();
    long finished = stops.stream().filter(Objects::isNull).count();
    findings.merge(
        waiting.keySet(),
        new Split(1, groupId, waiting, finished),
        (first, later) ->
            new Split(first.groups() + 1, first.firstGroup(), first.waiting(), first.finished()));
  }
}
