package org.bardiag.check;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;
import java.util.function.BooleanSupplier;
import org.bardiag.device.Device;
import org.bardiag.device.Protocol;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Signature;

/**
 * A global buffer or an image after a launch. It stays on the device, and can be read until its
 * {@link Checker} checks another launch or is closed.
 */
public final class DeviceBuffer {
  private final Device device;
  private final int index;
  private final Signature.Parameter parameter;
  private final long bytes;
  private final BooleanSupplier current;

  DeviceBuffer(
      Device device,
      int index,
      Signature.Parameter parameter,
      long bytes,
      BooleanSupplier current) {
    this.device = device;
    this.index = index;
    this.parameter = parameter;
    this.bytes = bytes;
    this.current = current;
  }

  /** The position of its parameter, from 0. */
  public int index() {
    return index;
  }

  public Signature.Parameter parameter() {
    return parameter;
  }

  public String name() {
    return parameter.name();
  }

  public long bytes() {
    return bytes;
  }

  /** Fills what remains of {@code target} with the bytes from {@code offset}. */
  public void read(long offset, ByteBuffer target) {
    if (!current.getAsBoolean()) {
      throw new IllegalStateException("a later launch has replaced buffer '" + name() + "'");
    }
    device.read(index, offset, target);
  }

  /** The whole contents, little-endian, for a buffer that fits in the heap. */
  public ByteBuffer readAll() {
    if (bytes > Integer.MAX_VALUE - Long.BYTES) {
      throw new InconclusiveException("buffer '" + name() + "' is too large for one Java array");
    }
    ByteBuffer all = ByteBuffer.allocate((int) bytes).order(ByteOrder.LITTLE_ENDIAN);
    read(0, all);
    return all.flip();
  }

  /** Copies the whole contents, piece by piece. */
  public void copyTo(WritableByteChannel target) throws IOException {
    ByteBuffer piece = ByteBuffer.allocate((int) Math.min(bytes, Protocol.MAX_READ_BYTES));
    for (long offset = 0; offset < bytes; offset += piece.limit()) {
      read(offset, piece.clear().limit((int) Math.min(piece.capacity(), bytes - offset)));
      for (piece.flip(); piece.hasRemaining(); ) {
        target.write(piece);
      }
    }
  }
}
