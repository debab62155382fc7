package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.bardiag.launch.Argument;
import org.bardiag.spec.Binder;
import org.bardiag.spec.BoundLaunch;
import org.bardiag.spec.Json;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;
import org.bardiag.types.Type;

/** Passes that shrink the launch and the build options. */
final class LaunchEdits {
  /** A group of fewer items looks like a special case, and saves nothing. */
  private static final long SMALLEST_GROUP = 4;

  private LaunchEdits() {}

  static List<Edit> deleteFlags(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    for (String flag : draft.setup().flags()) {
      edits.add(
          Edit.ofLaunch(
              setup ->
                  new Setup(
                      setup.flags().stream().filter(kept -> !kept.equals(flag)).toList(),
                      setup.launch())));
    }
    return edits;
  }

  /** Fewer groups, no offset, smaller groups, fewer dimensions. */
  static List<Edit> shrinkGrid(Draft draft) {
    Setup.Launch launch = draft.setup().launch();
    if (launch == null) {
      return List.of();
    }
    Grid grid = launch.grid();
    int last = grid.dimensions() - 1;
    List<Grid> smaller = new ArrayList<>();
    smaller.add(new Grid(grid.local(), grid.local(), grid.offset()));
    smaller.add(new Grid(grid.global(), grid.local(), Collections.nCopies(last + 1, 0L)));
    for (int d = last; d >= 0; d--) {
      long local = grid.local().get(d);
      long groups = (grid.global().get(d) - 1) / local + 1;
      long least = d == 0 ? Math.min(local, SMALLEST_GROUP) : 1;
      smaller.add(resized(grid, d, local, (groups + 1) / 2));
      smaller.add(resized(grid, d, least, groups));
      smaller.add(resized(grid, d, Math.max(least, local / 2), groups));
    }
    if (last > 0 && grid.global().get(last) == 1) {
      smaller.add(
          new Grid(
              grid.global().subList(0, last),
              grid.local().subList(0, last),
              grid.offset().subList(0, last)));
    }
    return smaller.stream()
        .filter(other -> !other.equals(grid))
        .map(other -> Edit.ofLaunch(setup -> setup.with(launch.with(other))))
        .toList();
  }

  private static Grid resized(Grid grid, int dimension, long size, long groups) {
    List<Long> global = new ArrayList<>(grid.global());
    List<Long> local = new ArrayList<>(grid.local());
    global.set(dimension, Math.min(global.get(dimension), size * groups));
    local.set(dimension, size);
    return new Grid(global, local, grid.offset());
  }

  /** Buffers of zeros, and then of one element for each work-item. */
  static List<Edit> shrinkBuffers(Draft draft) {
    Setup.Launch launch = draft.setup().launch();
    if (launch == null) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>();
    long items = launch.grid().groups() * launch.grid().fullGroupSize();
    List<Signature.Parameter> parameters = draft.signature().parameters();
    BoundLaunch bound = Binder.bind(draft.spec(), draft.signature(), launch.limits());
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i).name();
      Json value = launch.arguments().members().getOrDefault(name, Json.NULL);
      if (bound.arguments().get(i) instanceof Argument.Buffer buffer
          && parameters.get(i).type() instanceof Type.Pointer pointer
          && pointer.target().size() > 0) {
        long count = (buffer.contents().bytes() - 1) / pointer.target().size() + 1;
        List<Json> simpler =
            new ArrayList<>(List.of(Json.object(Map.of("count", Json.number(count)))));
        if (items < count && value.get("count") != null) {
          simpler.add(value.with("count", Json.number(items)));
        } else if (items < value.elements().size()) {
          simpler.add(Json.array(value.elements().subList(0, (int) items)));
        }
        simpler.forEach(
            other -> edits.add(Edit.ofLaunch(setup -> setup.with(launch.with(name, other)))));
      }
    }
    return edits;
  }
}
