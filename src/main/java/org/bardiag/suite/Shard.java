package org.bardiag.suite;

import java.util.List;
import java.util.stream.IntStream;

/** Part {@code number}, from 1, of a suite that is dealt out in turn to {@code count} parts. */
public record Shard(int number, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  public <T> List<T> of(List<T> all) {
    return IntStream.range(0, all.size())
        .filter(i -> i % count == number - 1)
        .mapToObj(all::get)
        .toList();
  }
}
