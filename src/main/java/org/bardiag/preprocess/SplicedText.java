package org.bardiag.preprocess;

import java.util.Arrays;
import org.bardiag.source.SourceFile;

/** A file's characters with trigraphs replaced and continued lines joined, and the way back. */
final class SplicedText {
  private static final String TRIGRAPHS = "=(/)'<!>-";
  private static final String MEANINGS = "#[\\]^{|}~";

  final SourceFile file;
  final char[] chars;

  /** From {@code starts[i]} on, the file's offsets are {@code shifts[i]} higher than ours. */
  private int[] starts = new int[1];

  private int[] shifts = new int[1];
  private int edits = 1;

  SplicedText(SourceFile file) {
    this.file = file;
    char[] text = file.text().toCharArray();
    int length = 0;
    int at = 0;
    while (at < text.length) {
      char c = text[at++];
      if (c == '?' && at + 1 < text.length && text[at] == '?') {
        int trigraph = TRIGRAPHS.indexOf(text[at + 1]);
        if (trigraph >= 0) {
          c = MEANINGS.charAt(trigraph);
          at += 2;
        }
      }
      int nextLine = c == '\\' ? afterLineEnd(text, at) : -1;
      if (nextLine >= 0) {
        at = nextLine;
      } else {
        text[length++] = c;
      }
      if (at - length != shifts[edits - 1]) {
        shiftFrom(length, at - length);
      }
    }
    chars = length == text.length ? text : Arrays.copyOf(text, length);
  }

  int fileOffset(int offset) {
    int found = Arrays.binarySearch(starts, 0, edits, offset);
    return offset + shifts[found >= 0 ? found : -found - 2];
  }

  private static int afterLineEnd(char[] text, int from) {
    int at = from;
    while (at < text.length && Characters.isBlank(text[at])) {
      at++;
    }
    return at < text.length && text[at] == '\n' ? at + 1 : -1;
  }

  private void shiftFrom(int start, int shift) {
    if (starts[edits - 1] != start) {
      if (edits == starts.length) {
        starts = Arrays.copyOf(starts, edits * 2);
        shifts = Arrays.copyOf(shifts, edits * 2);
      }
      starts[edits++] = start;
    }
    shifts[edits - 1] = shift;
  }
}
