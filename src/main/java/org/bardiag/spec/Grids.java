package org.bardiag.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;

/** Reads, chooses and checks the sizes of a launch. */
final class Grids {
  /** Small enough for every device and most {@code __local} arrays, large enough to diverge. */
  private static final long DEFAULT_GROUP_SIZE = 64;

  /** The side of the line, square and cube of {@link #DEFAULT_GROUP_SIZE} items. */
  private static final long[] DEFAULT_SIDES = {64, 8, 4};

  private Grids() {}

  /** One to three sizes; a lone number is one dimension. */
  static List<Long> sizes(Json sizes, long least) {
    if (sizes.is(Json.Kind.NUMBER)) {
      return List.of(Numbers.size(sizes, least));
    }
    int dimensions =
        sizes.expect(Json.Kind.ARRAY, "an array of 1 to 3 sizes, such as [64]").elements().size();
    if (dimensions < 1 || dimensions > 3) {
      throw sizes.error("a launch cannot have " + dimensions + " dimensions; give 1 to 3 sizes");
    }
    List<Long> result = new ArrayList<>();
    for (Json size : sizes.elements()) {
      result.add(Numbers.size(size, least));
    }
    return List.copyOf(result);
  }

  static Grid bind(LaunchSpec spec, Signature signature, Limits limits, List<String> notes) {
    Json globalNode = spec.globalNode();
    List<Long> global = sizes(globalNode, 1);
    if (product(global) == Long.MAX_VALUE) {
      throw globalNode.error("the number of work-items overflows 64 bits; use smaller sizes");
    }
    List<Long> offset = offset(spec.offsetNode(), global);
    List<Long> required = required(signature, globalNode, global.size());
    Json localNode = spec.localNode();
    List<Long> local;
    if (!localNode.is(Json.Kind.NULL)) {
      local = alongside(localNode, 1, global);
      if (!required.isEmpty() && !local.equals(required)) {
        throw localNode.error(
            local
                + " differs from the kernel's reqd_work_group_size; use "
                + required
                + " or leave \"local\" out");
      }
      checkFits(local, localNode, "", limits);
    } else if (!required.isEmpty()) {
      local = required;
      checkFits(local, globalNode, "the kernel's reqd_work_group_size ", limits);
    } else {
      local = defaultLocal(global, limits);
      notes.add(
          "the spec gives no \"local\" size, so "
              + local
              + " was chosen"
              + (product(local) == 1 ? "; a work-group of one item cannot diverge" : ""));
    }
    for (int d = 0; d < global.size() && !limits.nonUniformGroups(); d++) {
      long over = global.get(d) % local.get(d);
      if (over != 0) {
        throw globalNode.error(
            global.get(d)
                + " is not a multiple of the \"local\" size "
                + local.get(d)
                + ", as this device and OpenCL C version require; round it up to "
                + Long.toUnsignedString(global.get(d) - over + local.get(d))
                + " or use a local size that divides it");
      }
    }
    return new Grid(global, local, offset);
  }

  private static List<Long> alongside(Json node, long least, List<Long> global) {
    List<Long> sizes = sizes(node, least);
    if (sizes.size() != global.size()) {
      throw node.error(
          "has "
              + sizes.size()
              + " dimension(s), but \"global\" has "
              + global.size()
              + "; give both the same number");
    }
    return sizes;
  }

  private static List<Long> offset(Json node, List<Long> global) {
    if (node.is(Json.Kind.NULL)) {
      return Collections.nCopies(global.size(), 0L);
    }
    List<Long> offset = alongside(node, 0, global);
    for (int d = 0; d < global.size(); d++) {
      if (offset.get(d) > Long.MAX_VALUE - global.get(d)) {
        throw node.error("the largest global id overflows 64 bits; use a smaller offset");
      }
    }
    return offset;
  }

  private static List<Long> required(Signature signature, Json globalNode, int dimensions) {
    List<Long> required = signature.requiredLocalSize();
    if (required.isEmpty()) {
      return required;
    }
    if (product(required.subList(dimensions, required.size())) != 1) {
      throw globalNode.error(
          "has too few dimensions for the kernel's reqd_work_group_size "
              + required
              + "; give a size for each");
    }
    return required.subList(0, dimensions);
  }

  private static void checkFits(List<Long> local, Json node, String whose, Limits limits) {
    if (product(local) > limits.maxGroupSize()) {
      throw node.error(
          whose
              + local
              + " is more than the device's "
              + limits.maxGroupSize()
              + " work-items in a group; use a smaller local size");
    }
    for (int d = 0; d < local.size(); d++) {
      if (local.get(d) > maxAlong(d, limits)) {
        throw node.error(
            whose
                + local
                + " is more than the device's largest local size, "
                + limits.maxItemSizes()
                + "; use a smaller one");
      }
    }
  }

  private static long maxAlong(int dimension, Limits limits) {
    return dimension < limits.maxItemSizes().size() ? limits.maxItemSizes().get(dimension) : 1;
  }

  /** Divisors as near a cube as they come, which then grow, x first, into the room that is left. */
  private static List<Long> defaultLocal(List<Long> global, Limits limits) {
    List<Long> local = new ArrayList<>(Collections.nCopies(global.size(), 1L));
    long room = Math.min(DEFAULT_GROUP_SIZE, limits.maxGroupSize());
    for (long side : new long[] {DEFAULT_SIDES[global.size() - 1], room}) {
      for (int d = 0; d < global.size(); d++) {
        long size =
            Math.min(Math.min(side, maxAlong(d, limits)), room / (product(local) / local.get(d)));
        while (global.get(d) % size != 0) {
          size--;
        }
        local.set(d, size);
      }
    }
    // A group of one item tests nothing, so a large prime factor is the better choice.
    for (int d = 0; d < global.size(); d++) {
      long most = Math.min(limits.maxGroupSize(), maxAlong(d, limits));
      for (long size = room; size <= Math.min(most, global.get(d)) && product(local) == 1; size++) {
        local.set(d, global.get(d) % size == 0 ? size : 1);
      }
    }
    return List.copyOf(local);
  }

  /** The product of positive sizes, which stops at the largest long. */
  static long product(List<Long> sizes) {
    long product = 1;
    for (long size : sizes) {
      product = size > Long.MAX_VALUE / product ? Long.MAX_VALUE : product * size;
    }
    return product;
  }
}
