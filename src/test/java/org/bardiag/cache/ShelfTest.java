package org.bardiag.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {
  private static final Codec<String> TEXT =
      new Codec<>() {
        @Override
        public void write(String value, Encoder out) {
          out.putString(value);
        }

        @Override
        public String read(Decoder in) {
          return in.getString();
        }
      };

  @TempDir Path folder;

  @Test
  void numbersAndTextsComeBackAsTheyWere() {
    Random random = new Random(1);
    List<Long> numbers = random.longs(500).map(n -> n >> random.nextInt(64)).boxed().toList();
    List<String> texts = List.of("", "größe\0\n", "a", "größe\0\n", "", "a");
    Encoder out = new Encoder();
    out.putList(numbers, out::putLong).putList(texts, out::putString);

    Decoder in = new Decoder(out.toBytes());
    assertEquals(numbers, in.getList(in::getLong));
    assertEquals(texts, in.getList(in::getString));
  }

  @Test
  void anEntryOutlivesItsWriterAndIsPrivate() throws IOException {
    Path inner = folder.resolve("new");
    new Shelf(inner).put("key", TEXT, "value");

    assertEquals("value", new Shelf(inner).get("key", TEXT));
    assertNull(new Shelf(inner).get("other", TEXT));
    assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(inner)));
  }

  @Test
  void keysWithOneChecksumAreToldApart() {
    Shelf shelf = new Shelf(folder);
    shelf.put("plumless", TEXT, "first");
    assertNull(shelf.get("buckeroo", TEXT));
    shelf.put("buckeroo", TEXT, "second");
    assertEquals(1, files().length, "the two keys have the same CRC-32");
  }

  @Test
  void aDamagedEntryIsNoEntry() throws IOException {
    Shelf shelf = new Shelf(folder);
    shelf.put("key", TEXT, "value");
    Path file = files()[0].toPath();
    byte[] sound = Files.readAllBytes(file);
    for (int at = 0; at < sound.length; at++) {
      byte[] changed = sound.clone();
      changed[at] ^= 1;
      Files.write(file, changed);
      assertNull(shelf.get("key", TEXT));
      Files.write(file, Arrays.copyOf(sound, at));
      assertNull(shelf.get("key", TEXT));
    }
  }

  @Test
  void theOldestEntriesMakeRoomAndOtherFilesStay() throws IOException {
    Path foreign = Files.writeString(folder.resolve("notes.txt"), "x".repeat(5000));
    Shelf shelf = new Shelf(folder, 1000);
    for (int i = 0; i < 100; i++) {
      for (File file : files()) {
        assertTrue(file.setLastModified(file.lastModified() - 60_000));
      }
      shelf.put("key " + i, TEXT, "x".repeat(50));
      assertTrue(Arrays.stream(files()).mapToLong(File::length).sum() <= 5000 + 1000);
    }
    shelf.put("huge", TEXT, "x".repeat(300));

    assertNull(shelf.get("huge", TEXT));
    assertNull(shelf.get("key 0", TEXT));
    assertEquals("x".repeat(50), shelf.get("key 90", TEXT));
    assertTrue(Files.exists(foreign));
  }

  @Test
  void aMemoKeepsAnswersButNoFailures() {
    Shelf shelf = new Shelf(folder);
    Memo memo = Memo.about("a", shelf);
    assertThrows(
        NumberFormatException.class, () -> memo.recall("q", TEXT, () -> "" + Long.parseLong("x")));
    assertEquals("1", memo.recall("q", TEXT, () -> "1"));
    assertEquals("2", memo.recall("r", TEXT, () -> "2"));

    assertEquals("1", Memo.about("a", shelf).recall("q", TEXT, () -> "3"));
    assertEquals("2", Memo.about("a", shelf).recall("r", TEXT, () -> "3"));
    assertEquals("3", Memo.about("b", shelf).recall("q", TEXT, () -> "3"));
  }

  @Test
  void anyChangeToTheCodeChangesItsFingerprint() throws IOException {
    Path file = Files.createDirectory(folder.resolve("org")).resolve("A.class");
    Files.writeString(file, "one");
    String before = OwnCode.of(folder.toFile());
    assertEquals(before, OwnCode.of(folder.toFile()));
    Files.writeString(file, "two");
    assertNotEquals(before, OwnCode.of(folder.toFile()));
  }

  private File[] files() {
    return folder.toFile().listFiles();
  }
}
