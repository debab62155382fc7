package org.bardiag.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.launch.Argument;
import org.bardiag.spec.BoundLaunch;
import org.bardiag.types.Signature;
import org.bardiag.types.Type;

/**
 * What is known of a value over all work-items. A vector is the hull of its components, and a
 * number that cannot be known, such as a loaded one, counts as zero.
 *
 * @param low for a pointer, in elements from the start of its array
 * @param parameters the integer parameters that shift or scale it, by index
 * @param ids the ids that it depends on
 * @param extents for a pointer or array, the length of each dimension; 0 where that is not known
 */
record Estimate(
    double low, double high, Set<Integer> parameters, Set<Id> ids, List<Double> extents) {
  static final Estimate UNKNOWN = of(0, 0);

  /** A kind of id, along one dimension. */
  record Id(boolean perItem, boolean perGroup, int dimension) {}

  static Estimate of(double low, double high) {
    return new Estimate(low, high, Set.of(), Set.of(), List.of());
  }

  static Estimate array(List<Double> extents) {
    return new Estimate(0, 0, Set.of(), Set.of(), extents);
  }

  static List<Estimate> ofArguments(Signature signature, BoundLaunch launch) {
    List<Estimate> estimates = new ArrayList<>();
    for (int i = 0; i < launch.arguments().size(); i++) {
      List<BigInteger> components = launch.integers(i, signature);
      if (signature.parameters().get(i).type() instanceof Type.Pointer pointer) {
        long size = pointer.target().size();
        long elements = size > 0 ? bytesOf(launch.arguments().get(i)) / size : 0;
        estimates.add(array(List.of((double) elements)));
      } else if (components.isEmpty()) {
        estimates.add(UNKNOWN);
      } else {
        estimates.add(
            new Estimate(
                Collections.min(components).doubleValue(),
                Collections.max(components).doubleValue(),
                Set.of(i),
                Set.of(),
                List.of()));
      }
    }
    return estimates;
  }

  private static long bytesOf(Argument argument) {
    if (argument instanceof Argument.Buffer buffer) {
      return buffer.contents().bytes();
    }
    if (argument instanceof Argument.Shared shared) {
      return shared.bytes();
    }
    return argument instanceof Argument.Local local ? local.bytes() : 0;
  }

  boolean isPointer() {
    return !extents.isEmpty();
  }

  boolean isZero() {
    return low == 0 && high == 0;
  }

  Estimate between(double from, double to) {
    return new Estimate(from, to, parameters, ids, extents);
  }

  Estimate hull(Estimate other) {
    return join(other, Math.min(low, other.low), Math.max(high, other.high));
  }

  /** The result of a binary operator, {@code min} or {@code max}. */
  Estimate apply(String operator, Estimate right) {
    return switch (operator) {
      case "+" -> join(right, low + right.low, high + right.high);
      case "-" -> join(right, low - right.high, high - right.low);
      case "min" -> join(right, Math.min(low, right.low), Math.min(high, right.high));
      case "max" -> join(right, Math.max(low, right.low), Math.max(high, right.high));
      case "*" -> times(right, right.low, right.high);
      case "<<" -> times(right, Math.pow(2, right.low), Math.pow(2, right.high));
      case "/" -> over(right, Math.max(1, right.low), Math.max(1, right.high));
      case ">>" -> over(right, Math.pow(2, right.low), Math.pow(2, right.high));
      case "%" -> stride(right, 0, Math.max(0, Math.min(high, right.high - 1)));
      case "&" ->
          stride(
              right,
              0,
              low < 0 || right.low < 0 ? Math.max(high, right.high) : Math.min(high, right.high));
      case "|", "^" -> stride(right, 0, allOnes(Math.max(high, right.high)));
      case "," -> right;
      default -> of(0, 1);
    };
  }

  private static double allOnes(double most) {
    return most < 1 ? 0 : Math.scalb(2.0, Math.getExponent(most)) - 1;
  }

  private Estimate times(Estimate right, double least, double most) {
    double[] corners = {low * least, low * most, high * least, high * most};
    return stride(
        right,
        Math.min(Math.min(corners[0], corners[1]), Math.min(corners[2], corners[3])),
        Math.max(Math.max(corners[0], corners[1]), Math.max(corners[2], corners[3])));
  }

  private Estimate over(Estimate right, double least, double most) {
    return stride(
        right,
        (double) (long) Math.min(low / least, low / most),
        (double) (long) Math.max(high / least, high / most));
  }

  /** A parameter that scales or masks an id is a stride, not a size. */
  private Estimate stride(Estimate right, double from, double to) {
    Estimate joined = join(right, from, to);
    if (ids.isEmpty() == right.ids.isEmpty()) {
      return joined;
    }
    return new Estimate(
        from, to, ids.isEmpty() ? right.parameters : parameters, joined.ids, joined.extents);
  }

  private Estimate join(Estimate other, double from, double to) {
    return new Estimate(
        from,
        to,
        union(parameters, other.parameters),
        union(ids, other.ids),
        isPointer() ? extents : other.extents);
  }

  private static <T> Set<T> union(Set<T> a, Set<T> b) {
    if (a.containsAll(b)) {
      return a;
    }
    Set<T> both = new HashSet<>(a);
    both.addAll(b);
    return both;
  }
}
