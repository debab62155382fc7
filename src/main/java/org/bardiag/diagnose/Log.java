package org.bardiag.diagnose;

import java.nio.ByteBuffer;

/** The log of the latest launch. */
public interface Log {
  /** Fills what remains of {@code target}, at most 4 MiB, from that offset. */
  void read(long byteOffset, ByteBuffer target);
}
