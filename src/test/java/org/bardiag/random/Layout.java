package org.bardiag.random;

import java.util.HashMap;
import java.util.Map;

/**
 * A kernel's text after indenting.
 *
 * @param positions the {@code line:column} at which each mark stood
 */
record Layout(String source, Map<Integer, String> positions) {
  /** Text that takes up no room in the result, and whose position is noted. */
  static String mark(int mark) {
    return "@" + mark + "@";
  }

  static Layout of(String text) {
    StringBuilder source = new StringBuilder();
    Map<Integer, String> positions = new HashMap<>();
    int depth = 0;
    int number = 0;
    for (String line : text.replace("}\nelse", "} else").split("\n")) {
      number++;
      depth -= line.startsWith("}") ? 1 : 0;
      StringBuilder laidOut = new StringBuilder("    ".repeat(depth));
      String[] pieces = line.split("@");
      for (int i = 0; i < pieces.length; i++) {
        if (i % 2 == 0) {
          laidOut.append(pieces[i]);
        } else {
          positions.put(Integer.valueOf(pieces[i]), number + ":" + (laidOut.length() + 1));
        }
      }
      source.append(laidOut).append('\n');
      depth += line.endsWith("{") ? 1 : 0;
    }
    return new Layout(source.toString(), positions);
  }
}
