package org.bardiag.types;

import java.util.ArrayList;
import java.util.List;

/**
 * The index space of a launch. The three lists have the same length, 1 to 3. Where the local size
 * does not divide the global size, the last group in that dimension is smaller.
 */
public record Grid(List<Long> global, List<Long> local, List<Long> offset) {
  public int dimensions() {
    return global.size();
  }

  /** The number of work-groups. */
  public long groups() {
    return groupsAlong(0) * groupsAlong(1) * groupsAlong(2);
  }

  /** The number of items in a full work-group. */
  public long fullGroupSize() {
    return product(local);
  }

  /** The three coordinates of the group with this linear index, x fastest. */
  public List<Long> groupId(long group) {
    long x = groupsAlong(0);
    long y = groupsAlong(1);
    return List.of(group % x, group / x % y, group / x / y);
  }

  /** The local size of one group. */
  public List<Long> localSizeOf(long group) {
    List<Long> id = groupId(group);
    List<Long> size = new ArrayList<>();
    for (int d = 0; d < dimensions(); d++) {
      size.add(Math.min(local.get(d), global.get(d) - id.get(d) * local.get(d)));
    }
    return size;
  }

  /** The number of items in one group. */
  public long sizeOf(long group) {
    return product(localSizeOf(group));
  }

  /** Whether all groups are full. */
  public boolean isUniform() {
    return sizeOf(groups() - 1) == fullGroupSize();
  }

  private long groupsAlong(int dimension) {
    return dimension < dimensions() ? (global.get(dimension) - 1) / local.get(dimension) + 1 : 1;
  }

  private static long product(List<Long> sizes) {
    long product = 1;
    for (long size : sizes) {
      product *= size;
    }
    return product;
  }
}
