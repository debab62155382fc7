package org.bardiag.check;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cache that keeps the values which were used last. */
final class Recent<K, V> {
  private final int capacity;
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

  Recent(int capacity) {
    this.capacity = capacity;
  }

  @Nullable V get(K key) {
    return values.get(key);
  }

  /** Adds a value, and gives the one that had to make room, if any. */
  @Nullable V put(K key, V value) {
    values.put(key, value);
    if (values.size() <= capacity) {
      return null;
    }
    Iterator<V> oldestFirst = values.values().iterator();
    V oldest = oldestFirst.next();
    oldestFirst.remove();
    return oldest;
  }

  void clear() {
    values.clear();
  }
}
