package org.bardiag.device;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** One end of the connection to a worker: buffered values, and bulk bytes that skip the buffer. */
public final class Wire {
  private static final int BUFFER_BYTES = 16 << 10;

  private final ByteChannel channel;
  private final ByteBuffer in = ByteBuffer.allocateDirect(BUFFER_BYTES).limit(0);
  private final ByteBuffer out = ByteBuffer.allocateDirect(BUFFER_BYTES);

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
    if (out.remaining() < Long.BYTES) {
      flush();
    }
    out.putLong(value);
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
    if (bytes.remaining() <= out.remaining()) {
      out.put(bytes);
    } else {
      flush();
      writeFully(bytes);
    }
    return this;
  }

  public void flush() throws IOException {
    writeFully(out.flip());
    out.clear();
  }

  public boolean getBoolean() throws IOException {
    return getLong() != 0;
  }

  public int getInt() throws IOException {
    return (int) getLong();
  }

  public long getLong() throws IOException {
    while (in.remaining() < Long.BYTES) {
      readSome(in.compact());
      in.flip();
    }
    return in.getLong();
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
    getRaw(ByteBuffer.wrap(bytes));
    return bytes;
  }

  /** Fills what remains of {@code target}. */
  public void getRaw(ByteBuffer target) throws IOException {
    int buffered = Math.min(in.remaining(), target.remaining());
    target.put(in.slice(in.position(), buffered));
    in.position(in.position() + buffered);
    while (target.hasRemaining()) {
      readSome(target);
    }
  }

  private void readSome(ByteBuffer target) throws IOException {
    if (channel.read(target) < 0) {
      throw new EOFException("the connection was closed");
    }
  }

  private void writeFully(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }
}
