package org.bardiag.worker;

import java.nio.ByteBuffer;

/** Native memory that is reused, and grows with the largest request. */
final class StagingBuffer {
  private ByteBuffer bytes = ByteBuffer.allocateDirect(0);

  /** A direct buffer with {@code length} bytes remaining, valid until the next call. */
  ByteBuffer take(int length) {
    if (bytes.capacity() < length) {
      bytes = ByteBuffer.allocateDirect(Math.max(length, 2 * bytes.capacity()));
    }
    return bytes.clear().limit(length);
  }
}
