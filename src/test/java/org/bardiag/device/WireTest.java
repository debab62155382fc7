package org.bardiag.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
  /** The capture layer and the stored sources of binaries depend on this layout. */
  @Test
  void numbersAreEightBytesWithTheHighestFirst() throws IOException {
    Loop loop = new Loop(100);
    new Wire(loop).putInt(-2).putString("é").flush();

    assertEquals(
        "fffffffffffffffe" + "0000000000000002" + "c3a9",
        HexFormat.of().formatHex(loop.written.toByteArray()));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 1000, 1 << 20})
  void valuesArriveWholeInPiecesOfAnySize(int piece) throws IOException {
    Random random = new Random(piece);
    Wire wire = new Wire(new Loop(piece));
    List<Long> numbers = new ArrayList<>();
    List<byte[]> blocks = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      numbers.add(random.nextLong());
      blocks.add(new byte[random.nextInt(1 << random.nextInt(16))]);
      random.nextBytes(blocks.get(i));
      wire.putLong(numbers.get(i)).putBytes(ByteBuffer.wrap(blocks.get(i)));
    }
    wire.flush();

    for (int i = 0; i < numbers.size(); i++) {
      assertEquals(numbers.get(i), wire.getLong());
      assertArrayEquals(blocks.get(i), wire.getBytes());
    }
    assertThrows(EOFException.class, wire::getLong);
  }

  /** Gives back what was written, and moves at most {@code piece} bytes at a time. */
  private static final class Loop implements ByteChannel {
    final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final int piece;
    private ByteBuffer unread;

    Loop(int piece) {
      this.piece = piece;
    }

    @Override
    public int write(ByteBuffer from) {
      byte[] bytes = new byte[Math.min(piece, from.remaining())];
      from.get(bytes);
      written.writeBytes(bytes);
      return bytes.length;
    }

    @Override
    public int read(ByteBuffer to) {
      if (unread == null) {
        unread = ByteBuffer.wrap(written.toByteArray());
      }
      byte[] bytes = new byte[Math.min(piece, Math.min(to.remaining(), unread.remaining()))];
      unread.get(bytes);
      to.put(bytes);
      return bytes.length == 0 ? -1 : bytes.length;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void close() {}
  }
}
