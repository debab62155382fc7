package org.bardiag.diagnose;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads a table of the log row by row, a piece at a time. */
final class Rows {
  private static final int PIECE_WORDS = 1 << 18;

  private final Log log;
  private final int width;
  private final ByteBuffer bytes;
  private final int[] piece;
  private long nextWord;
  private long wordsLeft;
  private int start;
  private int filled;

  Rows(Log log, long firstWord, int width, long rows) {
    this.log = log;
    this.width = width;
    nextWord = firstWord;
    wordsLeft = rows * width;
    piece = new int[(int) Math.min(wordsLeft, Math.max(1L, PIECE_WORDS / width) * width)];
    bytes = ByteBuffer.allocate(piece.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    start = -width;
  }

  /** A table of one row, with that row read. */
  static Rows single(Log log, long firstWord, int width) {
    Rows row = new Rows(log, firstWord, width, 1);
    row.advance();
    return row;
  }

  void advance() {
    start += width;
    if (start == filled) {
      filled = (int) Math.min(wordsLeft, piece.length);
      log.read(nextWord * Integer.BYTES, bytes.clear().limit(filled * Integer.BYTES));
      bytes.rewind().asIntBuffer().get(piece, 0, filled);
      nextWord += filled;
      wordsLeft -= filled;
      start = 0;
    }
  }

  int word(int column) {
    return piece[start + column];
  }
}
