package org.bardiag.random;

import java.util.List;

/**
 * The sizes and inputs of one launch of a random kernel.
 *
 * @param groups how many groups there are in each dimension
 * @param in the contents of the read-only buffer, {@link #INPUTS} of them
 * @param scalars the kernel's scalar arguments
 */
record Launch(
    List<Integer> groups,
    List<Integer> local,
    List<Integer> offset,
    List<Integer> in,
    List<Integer> scalars) {
  static final int INPUTS = 16;

  int groupCount() {
    return groups.stream().reduce(1, Math::multiplyExact);
  }

  int groupSize() {
    return local.stream().reduce(1, Math::multiplyExact);
  }

  /** One coordinate of a linear index into a box with these sizes, x fastest. */
  static int coordinate(int linear, List<Integer> sizes, int dimension) {
    if (dimension >= sizes.size()) {
      return 0;
    }
    int below = sizes.subList(0, dimension).stream().reduce(1, Math::multiplyExact);
    return linear / below % sizes.get(dimension);
  }

  String spec(boolean divergent) {
    Integer[] global = new Integer[local.size()];
    for (int d = 0; d < global.length; d++) {
      global[d] = groups.get(d) * local.get(d);
    }
    return """
        {
          "global": %s, "local": %s, "offset": %s,
          "args": {
            "in": %s,
            "out": {"count": %s},
            "m": %s, "n": %s
          },
          "expect": "%s"
        }
        """
        .formatted(
            List.of(global),
            local,
            offset,
            in,
            groupCount() * groupSize(),
            scalars.get(0),
            scalars.get(1),
            divergent ? "divergent" : "clean");
  }
}
