package org.bardiag.launch;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The first contents of a buffer or image. Large ones are never held in memory whole. */
public sealed interface Contents {
  long bytes();

  /** A pattern repeated to the end; {@code bytes} need not be a multiple of its length. */
  record Repeated(long bytes, ByteBuffer pattern) implements Contents {}

  /** A part of a file. */
  record FromFile(long bytes, Path file, long offset) implements Contents {}

  /** Bytes that are computed, or copied from memory, piece by piece. */
  record Generated(long bytes, Generator generator) implements Contents {}

  /** Gives the same bytes for the same range, however often and in whatever pieces it is asked. */
  interface Generator {
    /**
     * Fills what remains of the little-endian {@code target} with the bytes from {@code offset}.
     */
    void fill(long offset, ByteBuffer target);
  }
}
