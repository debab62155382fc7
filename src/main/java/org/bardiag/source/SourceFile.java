package org.bardiag.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** A text file of the user's, without a byte-order mark and with {@code \n} line ends. */
public final class SourceFile {
  /** Several times the largest kernel header that real projects ship. */
  public static final int MAX_BYTES = 64 << 20;

  private final Path path;
  private final String text;
  private int[] lineStarts = {};

  /** Shared by the positions on each line, which in generated code can be long and hold many. */
  private final Map<Integer, String> lines = new HashMap<>();

  /** A file whose text is at hand; {@code path} names it in messages and anchors its includes. */
  public SourceFile(Path path, String text) {
    this.path = path;
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    this.text = unmarked.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Reads a UTF-8 file. */
  public static SourceFile read(Path path) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(path)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      throw new InputException("cannot read " + path + ": " + describe(e));
    }
    if (bytes.length > MAX_BYTES) {
      throw new InputException(path + " is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new InputException(
          path + " holds NUL bytes, as UTF-16 and binary files do; save it as UTF-8 text");
    }
    return new SourceFile(path, text);
  }

  /** The cause of a failed file operation, in the user's terms. */
  public static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    return failure instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(failure.getMessage());
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  /** The position of the character at {@code offset} in {@link #text}. */
  public synchronized Position position(int offset) {
    if (lineStarts.length == 0) {
      lineStarts =
          IntStream.rangeClosed(0, text.length())
              .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
              .toArray();
    }
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    int start = lineStarts[line];
    String lineText = lines.get(line);
    if (lineText == null) {
      int end = line + 1 < lineStarts.length ? lineStarts[line + 1] - 1 : text.length();
      lineText = text.substring(start, end);
      lines.put(line, lineText);
    }
    return new Position(path.toString(), line + 1, offset - start + 1, lineText);
  }
}
