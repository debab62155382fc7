package org.bardiag.device;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * One end of the connection to a worker: buffered values, and bulk bytes that skip the buffer.
 * Values go through arrays, because each access to a buffer costs the interpreter a dozen calls.
 */
public final class Wire {
  private static final int BUFFER_BYTES = 16 << 10;

  private final ByteChannel channel;
  private final ByteBuffer transit = ByteBuffer.allocateDirect(BUFFER_BYTES);
  private final byte[] in = new byte[BUFFER_BYTES];
  private final byte[] out = new byte[BUFFER_BYTES];
  private int inStart;
  private int inEnd;
  private int outEnd;

  public Wire(ByteChannel channel) {
    this.channel = channel;
  }

  public Wire putBoolean(boolean value) throws IOException {
    return putLong(value ? 1 : 0);
  }

  public Wire putInt(int value) throws IOException {
    return putLong(value);
  }

  public Wire putLong(long value) throws IOException {
    if (out.length - outEnd < Long.BYTES) {
      flush();
    }
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      out[outEnd++] = (byte) (value >> shift);
    }
    return this;
  }

  public Wire putLongs(List<Long> values) throws IOException {
    putInt(values.size());
    for (long value : values) {
      putLong(value);
    }
    return this;
  }

  public Wire putString(String text) throws IOException {
    return putBytes(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Sends what remains of {@code bytes} with its length, and leaves its position alone. */
  public Wire putBytes(ByteBuffer bytes) throws IOException {
    return putInt(bytes.remaining()).putRaw(bytes.duplicate());
  }

  /** Sends what remains of {@code bytes}, whose length the other end knows. */
  public Wire putRaw(ByteBuffer bytes) throws IOException {
    int length = bytes.remaining();
    if (length <= out.length - outEnd) {
      bytes.get(out, outEnd, length);
      outEnd += length;
    } else {
      flush();
      writeFully(bytes);
    }
    return this;
  }

  public void flush() throws IOException {
    if (outEnd > 0) {
      writeFully(transit.clear().put(out, 0, outEnd).flip());
      outEnd = 0;
    }
  }

  public boolean getBoolean() throws IOException {
    return getLong() != 0;
  }

  public int getInt() throws IOException {
    return (int) getLong();
  }

  public long getLong() throws IOException {
    long value = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      if (inStart == inEnd) {
        refill();
      }
      value = value << Byte.SIZE | (in[inStart++] & 0xff);
    }
    return value;
  }

  public List<Long> getLongs() throws IOException {
    List<Long> values = new ArrayList<>();
    for (int left = getInt(); left > 0; left--) {
      values.add(getLong());
    }
    return List.copyOf(values);
  }

  public String getString() throws IOException {
    return new String(getBytes(), StandardCharsets.UTF_8);
  }

  public byte[] getBytes() throws IOException {
    byte[] bytes = new byte[getInt()];
    if (bytes.length <= inEnd - inStart) {
      System.arraycopy(in, inStart, bytes, 0, bytes.length);
      inStart += bytes.length;
    } else {
      getRaw(ByteBuffer.wrap(bytes));
    }
    return bytes;
  }

  /** Fills what remains of {@code target}. */
  public void getRaw(ByteBuffer target) throws IOException {
    int buffered = Math.min(inEnd - inStart, target.remaining());
    target.put(in, inStart, buffered);
    inStart += buffered;
    while (target.hasRemaining()) {
      readSome(target);
    }
  }

  private void refill() throws IOException {
    inEnd = readSome(transit.clear());
    inStart = 0;
    transit.get(0, in, 0, inEnd);
  }

  private int readSome(ByteBuffer target) throws IOException {
    int count = channel.read(target);
    if (count < 0) {
      throw new EOFException("the connection was closed");
    }
    return count;
  }

  private void writeFully(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }
}
