package org.bardiag.sweep;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.bardiag.types.Grid;

/** Estimates the results of OpenCL's own functions, and notes the memory that they touch. */
final class Builtins {
  private final Grid grid;
  private final Footprint footprint;

  Builtins(Grid grid, Footprint footprint) {
    this.grid = grid;
    this.footprint = footprint;
  }

  Estimate call(String name, List<Estimate> arguments) {
    Estimate first = argument(arguments, 0);
    Estimate second = argument(arguments, 1);
    if (name.startsWith("get_")) {
      return workItem(name, (int) Math.max(0, first.high()));
    }
    if (name.startsWith("convert_") || name.startsWith("as_") || name.equals("abs")) {
      return first;
    }
    return switch (name) {
      case "min", "max" -> first.apply(name, second);
      case "clamp" -> first.apply("max", second).apply("min", argument(arguments, 2));
      case "mul24" -> first.apply("*", second);
      case "mad24" -> first.apply("*", second).apply("+", argument(arguments, 2));
      case "select" -> first.hull(second);
      default -> touch(name, arguments);
    };
  }

  private static Estimate argument(List<Estimate> arguments, int index) {
    return index >= 0 && index < arguments.size() ? arguments.get(index) : Estimate.UNKNOWN;
  }

  private Estimate touch(String name, List<Estimate> arguments) {
    Estimate reach = Estimate.UNKNOWN;
    if (name.startsWith("vload") || name.startsWith("vstore")) {
      int width = NumberUtils.toInt(StringUtils.getDigits(name), 1);
      reach =
          argument(arguments, arguments.size() - 2)
              .apply("*", Estimate.of(width, width))
              .apply("+", Estimate.of(0, width - 1));
    } else if (name.startsWith("async_")) {
      Estimate stride = name.contains("strided") ? argument(arguments, 3) : Estimate.of(1, 1);
      reach = Estimate.of(0, argument(arguments, 2).apply("*", stride).high() - 1);
    } else if (name.startsWith("write_image")) {
      footprint.access(argument(arguments, 1));
    }
    for (Estimate argument : arguments) {
      if (argument.isPointer()) {
        footprint.access(argument.apply("+", reach));
      }
    }
    return Estimate.UNKNOWN;
  }

  private Estimate workItem(String name, int dimension) {
    boolean used = dimension < grid.dimensions();
    double global = used ? grid.global().get(dimension).doubleValue() : 1;
    double local = used ? grid.local().get(dimension).doubleValue() : 1;
    double offset = used ? grid.offset().get(dimension).doubleValue() : 0;
    double groups = Math.ceil(global / local);
    double groupSize = (double) grid.fullGroupSize();
    return switch (name) {
      case "get_global_id" -> id(offset, global, new Estimate.Id(true, true, dimension));
      case "get_local_id" -> id(0, local, new Estimate.Id(true, false, dimension));
      case "get_group_id" -> id(0, groups, new Estimate.Id(false, true, dimension));
      case "get_global_linear_id" ->
          id(0, groupSize * (double) grid.groups(), new Estimate.Id(true, true, 0));
      case "get_local_linear_id", "get_sub_group_id" ->
          id(0, groupSize, new Estimate.Id(true, false, 0));
      case "get_global_size" -> Estimate.of(global, global);
      case "get_local_size", "get_enqueued_local_size" -> Estimate.of(local, local);
      case "get_num_groups" -> Estimate.of(groups, groups);
      case "get_num_sub_groups" -> Estimate.of(1, groupSize);
      case "get_global_offset" -> Estimate.of(offset, offset);
      default -> Estimate.UNKNOWN;
    };
  }

  private static Estimate id(double first, double count, Estimate.Id id) {
    return new Estimate(first, first + count - 1, Set.of(), Set.of(id), List.of());
  }
}
