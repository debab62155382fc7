package org.bardiag.preprocess;

import org.bardiag.source.Position;
import org.bardiag.source.SourceFile;

/** A stretch of a file between {@code #line} directives, which rename it and shift its lines. */
record Region(SourceFile file, String name, int lineShift) {
  Position position(int offset) {
    Position actual = file.position(offset);
    return new Position(name, actual.line() + lineShift, actual.column(), actual.lineText());
  }
}
