package org.bardiag.spec;

import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Where a value was written: its place in a file, and the keys and indexes that lead to it. */
final class Origin {
  /** The origin of a value that a program made. */
  static final Origin NONE = new Origin(null, 0, null, null, 0);

  private final @Nullable SourceFile file;
  private final int offset;
  private final @Nullable Origin parent;
  private final @Nullable String key;
  private final int index;

  private Origin(
      @Nullable SourceFile file,
      int offset,
      @Nullable Origin parent,
      @Nullable String key,
      int index) {
    this.file = file;
    this.offset = offset;
    this.parent = parent;
    this.key = key;
    this.index = index;
  }

  static Origin of(SourceFile file, int offset) {
    return new Origin(file, offset, null, null, 0);
  }

  Origin member(String name, int at) {
    return new Origin(file, at, this, name, 0);
  }

  Origin element(int position, int at) {
    return new Origin(file, at, this, null, position);
  }

  InputException error(String problem) {
    String path = path();
    return new InputException(
        file == null ? null : file.position(offset),
        path.isEmpty() ? problem : '"' + path + "\": " + problem);
  }

  private String path() {
    if (parent == null) {
      return "";
    }
    String outer = parent.path();
    if (key == null) {
      return outer + "[" + index + "]";
    }
    return (outer.isEmpty() ? "" : outer + ".") + Json.excerpt(key);
  }
}
