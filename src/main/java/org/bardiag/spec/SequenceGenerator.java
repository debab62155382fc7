package org.bardiag.spec;

import java.nio.ByteBuffer;
import org.bardiag.launch.Contents;

/** Packs a sequence into memory, a block at a time, so that any piece can be asked for. */
@SuppressWarnings("ByteBufferBackingArray") // The buffer is our own, allocated whole.
final class SequenceGenerator implements Contents.Generator {
  /** Scalars in a block: whole vectors, and few enough to stay in the cache. */
  private static final int BLOCK = 2048;

  private final Sequence sequence;
  private final int scalarBytes;
  private final boolean padded;

  /** With {@code padded}, every fourth scalar is the zero that follows a 3-vector. */
  SequenceGenerator(Sequence sequence, int scalarBytes, boolean padded) {
    this.sequence = sequence;
    this.scalarBytes = scalarBytes;
    this.padded = padded;
  }

  @Override
  public void fill(long offset, ByteBuffer target) {
    long[] bits = new long[BLOCK];
    int[] words = new int[BLOCK];
    int blockBytes = BLOCK * scalarBytes;
    ByteBuffer packed = Values.allocate(blockBytes);
    int skip = (int) (offset % blockBytes);
    for (long block = offset / blockBytes; target.hasRemaining(); block++) {
      compute(block, bits);
      pack(bits, words, packed);
      target.put(packed.array(), skip, Math.min(blockBytes - skip, target.remaining()));
      skip = 0;
    }
  }

  private void compute(long block, long[] bits) {
    int count = padded ? BLOCK / 4 * 3 : BLOCK;
    sequence.bits(block * count, bits, count);
    if (padded) {
      for (int i = BLOCK - 1; i >= 0; i--) {
        bits[i] = i % 4 == 3 ? 0 : bits[i - i / 4];
      }
    }
  }

  private void pack(long[] bits, int[] words, ByteBuffer packed) {
    if (scalarBytes == Long.BYTES) {
      packed.asLongBuffer().put(bits);
    } else if (scalarBytes == Integer.BYTES) {
      for (int i = 0; i < BLOCK; i++) {
        words[i] = (int) bits[i];
      }
      packed.asIntBuffer().put(words);
    } else {
      byte[] bytes = packed.array();
      for (int i = 0; i < BLOCK * scalarBytes; i++) {
        bytes[i] = (byte) (scalarBytes == 1 ? bits[i] : bits[i >> 1] >> ((i & 1) * Byte.SIZE));
      }
    }
  }
}
