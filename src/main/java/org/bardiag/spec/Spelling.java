package org.bardiag.spec;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
  private static final int LONGEST_NAME = 200;

  private Spelling() {}

  /** The nearest of the known names if one is near, else all of them. */
  static String advice(String given, Collection<String> known) {
    String wrong = StringUtils.left(given, LONGEST_NAME).toLowerCase(Locale.ROOT);
    String nearest = null;
    int least = Math.max(1, wrong.length() / 3) + 1;
    for (String name : known) {
      String right = StringUtils.left(name, LONGEST_NAME).toLowerCase(Locale.ROOT);
      boolean extended = right.length() > 3 && wrong.startsWith(right);
      int distance = extended ? 1 : distance(wrong, right);
      if (distance < least) {
        least = distance;
        nearest = name;
      }
    }
    if (nearest != null) {
      return "did you mean \"" + nearest + "\"?";
    }
    return known.isEmpty() ? "remove it" : "use one of: " + String.join(", ", known);
  }

  /** Edit distance, in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
