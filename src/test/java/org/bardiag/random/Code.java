package org.bardiag.random;

import java.util.ArrayList;
import java.util.List;

/** A piece of a kernel: its text, and the instructions that mean the same. */
record Code(String text, List<Op> ops) {
  static final Code NONE = of();

  /** Joins strings (text only), instructions (meaning only), code, and lists of those. */
  static Code of(Object... parts) {
    StringBuilder text = new StringBuilder();
    List<Op> ops = new ArrayList<>();
    for (Object part : parts) {
      if (part instanceof Op op) {
        ops.add(op);
      } else if (part instanceof String string) {
        text.append(string);
      } else {
        Code code = part instanceof List<?> list ? of(list.toArray()) : (Code) part;
        text.append(code.text);
        ops.addAll(code.ops);
      }
    }
    return new Code(text.toString(), ops);
  }

  static Code commaSeparated(List<Code> parts) {
    List<Object> all = new ArrayList<>();
    for (Code part : parts) {
      all.add(all.isEmpty() ? part : of(", ", part));
    }
    return of(all);
  }

  boolean isEmpty() {
    return text.isEmpty();
  }
}
