package org.bardiag.cache;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A folder of entries, of limited size. A file holds a key, a value, and the checksum of both. */
public final class Shelf {
  private static final int DEFAULT_CAPACITY = 64 << 20;

  /** The most that one entry may take, and that is written before the oldest ones are dropped. */
  private static final int SHARE_OF_CAPACITY = 4;

  private record Entry(File file, long written, long bytes) {}

  private final Path folder;
  private final int capacity;
  private long bytesUntilPruning;

  public Shelf(Path folder) {
    this(folder, DEFAULT_CAPACITY);
  }

  Shelf(Path folder, int capacity) {
    this.folder = folder;
    this.capacity = capacity;
  }

  public <T> @Nullable T get(String key, Codec<T> codec) {
    byte[] keyBytes = key.getBytes(StandardCharsets.UTF_8);
    byte[] stored = read(folder.resolve(name(keyBytes)).toFile());
    int end = stored.length - Integer.BYTES;
    if (end <= 0 || ByteBuffer.wrap(stored).getInt(end) != checksum(stored, end)) {
      return null;
    }
    Decoder in = new Decoder(stored);
    return Arrays.equals(in.getBytes(), keyBytes) ? codec.read(in) : null;
  }

  public <T> void put(String key, Codec<T> codec, T value) {
    byte[] keyBytes = key.getBytes(StandardCharsets.UTF_8);
    Encoder out = new Encoder().putBytes(keyBytes);
    codec.write(value, out);
    byte[] body = out.toBytes();
    ByteBuffer whole = ByteBuffer.allocate(body.length + Integer.BYTES);
    whole.put(body).putInt(checksum(body, body.length));
    if (whole.capacity() <= capacity / SHARE_OF_CAPACITY) {
      makeRoom(whole.capacity());
      CacheFiles.replace(
          folder,
          name(keyBytes),
          file -> Files.write(file, whole.array(), StandardOpenOption.CREATE_NEW));
    }
  }

  private byte[] read(File file) {
    if (!file.isFile() || file.length() > capacity) {
      return new byte[0];
    }
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    } catch (IOException e) {
      return new byte[0];
    }
  }

  private synchronized void makeRoom(int bytes) {
    if (bytes > bytesUntilPruning) {
      bytesUntilPruning = capacity / SHARE_OF_CAPACITY;
      keepNewest(capacity - bytesUntilPruning);
    }
    bytesUntilPruning -= bytes;
  }

  private void keepNewest(long bytes) {
    File[] files = folder.toFile().listFiles();
    List<Entry> entries = new ArrayList<>();
    for (File file : files == null ? new File[0] : files) {
      // BARDIAG_CACHE may name a folder that also holds the user's files.
      if (file.getName().contains(".entry")) {
        entries.add(new Entry(file, file.lastModified(), file.length()));
      }
    }
    entries.sort(Comparator.comparingLong(Entry::written).reversed());
    long total = 0;
    for (Entry entry : entries) {
      total += entry.bytes();
      if (total > bytes) {
        entry.file().delete();
      }
    }
  }

  private static String name(byte[] key) {
    return Integer.toHexString(checksum(key, key.length)) + ".entry";
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
