package org.bardiag.spec;

import java.math.BigInteger;
import java.util.List;
import org.bardiag.types.Scalar;

/** The numbers of a {@code range} or of {@code random}. Each depends on its index alone. */
interface Sequence {
  /** Writes the bits of the {@code count} numbers from index {@code first}. */
  void bits(long first, long[] out, int count);

  /** A range of {@code length} numbers, all of which the type must hold. */
  static Sequence range(Json range, Scalar type, long length) {
    range.expect(Json.Kind.OBJECT, "an object such as {\"start\": 0, \"step\": 1}");
    range.allowOnly(List.of("start", "step", "period"));
    Json start = range.members().getOrDefault("start", Json.number(0));
    Json step = range.members().getOrDefault("step", Json.number(1));
    long period =
        Numbers.size(range.members().getOrDefault("period", Json.number(Long.MAX_VALUE)), 1);
    long last = Math.min(length, period) - 1;
    String tooFar =
        "; use a smaller step, or start again with \"period\", to stay within "
            + Numbers.rangeOf(type);
    if (type.isFloating()) {
      double from = finite(start, type);
      double by = finite(step, Scalar.DOUBLE);
      double end = from + (double) last * by;
      if (!Numbers.fits(end, type)) {
        throw range.error("the range runs to " + end + tooFar);
      }
      return new RealRange(type, from, by, period);
    }
    BigInteger from = Numbers.integer(start, type);
    BigInteger by = Numbers.whole(step, "a whole number, as the elements are " + type);
    BigInteger end = from.add(by.multiply(BigInteger.valueOf(last)));
    if (!Numbers.fits(end, type)) {
      throw range.error("the range runs to " + end + tooFar);
    }
    return new IntegerRange(from.longValue(), by.longValue(), period);
  }

  static Sequence random(Json random, Scalar type) {
    random.expect(Json.Kind.OBJECT, "an object such as {\"min\": 0, \"max\": 9, \"seed\": 1}");
    random.allowOnly(List.of("min", "max", "seed"));
    Json min = random.members().getOrDefault("min", Json.number(0));
    Json max =
        random
            .members()
            .getOrDefault(
                "max", Json.number(type.isFloating() ? BigInteger.ONE : Numbers.max(type)));
    Json given = random.members().getOrDefault("seed", Json.number(0));
    long[] mixed = new long[1];
    mix(Numbers.whole(given, "a whole number").longValue(), 0, mixed, 1);
    long seed = mixed[0];
    if (type.isFloating()) {
      if (finite(min, type) <= finite(max, type)) {
        return new RandomReals(type, finite(min, type), finite(max, type), seed);
      }
    } else {
      BigInteger least = Numbers.integer(min, type);
      BigInteger choices = Numbers.integer(max, type).subtract(least).add(BigInteger.ONE);
      if (choices.signum() > 0) {
        return new RandomIntegers(least.longValue(), choices.longValue(), seed);
      }
    }
    throw random.error(
        "\"min\" (" + min + ") is above \"max\" (" + max + "); give a larger \"max\"");
  }

  private static double finite(Json value, Scalar type) {
    double real = Numbers.real(value, type);
    if (!Double.isFinite(real)) {
      throw value.unexpected("a finite number");
    }
    return real;
  }

  /**
   * SplitMix64's outputs from index {@code first}. The launcher's quick JIT inlines no call this
   * long.
   */
  private static void mix(long seed, long first, long[] out, int count) {
    long gamma = 0x9e3779b97f4a7c15L;
    long state = seed + first * gamma;
    for (int i = 0; i < count; i++) {
      state += gamma;
      long z = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
      z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
      out[i] = z ^ (z >>> 31);
    }
  }

  record IntegerRange(long start, long step, long period) implements Sequence {
    @Override
    public void bits(long first, long[] out, int count) {
      long turn = first % period;
      for (int i = 0; i < count; i++) {
        out[i] = start + turn * step;
        turn = turn + 1 == period ? 0 : turn + 1;
      }
    }
  }

  record RealRange(Scalar type, double start, double step, long period) implements Sequence {
    @Override
    public void bits(long first, long[] out, int count) {
      long turn = first % period;
      for (int i = 0; i < count; i++) {
        out[i] = Numbers.bits(start + (double) turn * step, type);
        turn = turn + 1 == period ? 0 : turn + 1;
      }
    }
  }

  /** {@code choices} is unsigned, and 0 for all 2<sup>64</sup>. */
  record RandomIntegers(long min, long choices, long seed) implements Sequence {
    @Override
    public void bits(long first, long[] out, int count) {
      mix(seed, first, out, count);
      // The high half of the unsigned product scales without a division.
      if (choices > 0 && choices <= 1L << 32) {
        for (int i = 0; i < count; i++) {
          long low = ((out[i] & 0xffffffffL) * choices) >>> 32;
          out[i] = min + (((out[i] >>> 32) * choices + low) >>> 32);
        }
      } else if (choices != 0) {
        for (int i = 0; i < count; i++) {
          long random = out[i];
          long signs = ((random >> 63) & choices) + ((choices >> 63) & random);
          out[i] = min + Math.multiplyHigh(random, choices) + signs;
        }
      }
    }
  }

  record RandomReals(Scalar type, double min, double max, long seed) implements Sequence {
    @Override
    public void bits(long first, long[] out, int count) {
      mix(seed, first, out, count);
      for (int i = 0; i < count; i++) {
        double share = (double) (out[i] >>> 11) * 0x1p-53;
        double value = min * (1 - share) + max * share;
        out[i] = Numbers.bits(value < min ? min : value > max ? max : value, type);
      }
    }
  }
}
