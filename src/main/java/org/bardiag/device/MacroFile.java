package org.bardiag.device;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * One compiler's known macros on disk: a checksum, the key, then a line for each name, with a tab
 * and its text if it is defined. A file that is missing, damaged or unwritable only costs time.
 */
final class MacroFile {
  private static final int MAX_BYTES = 16 << 20;

  private final Path file;
  private final String keyLine;

  MacroFile(Path folder, String key) {
    keyLine = key.replace('\n', ' ') + "\n";
    file = folder.resolve("macros").resolve(checksum(keyLine) + ".txt");
  }

  Map<String, Optional<String>> read() {
    Map<String, Optional<String>> macros = new HashMap<>();
    for (String line : body().split("\n", -1)) {
      int tab = line.indexOf('\t');
      if (tab >= 0) {
        macros.put(line.substring(0, tab), Optional.of(line.substring(tab + 1)));
      } else if (!line.isEmpty()) {
        macros.put(line, Optional.empty());
      }
    }
    return macros;
  }

  /** Adds to the file. Readers see the old one or the new one, never a part. */
  void add(Map<String, Optional<String>> macros) {
    Map<String, Optional<String>> all = read();
    all.putAll(macros);
    StringBuilder text = new StringBuilder(keyLine);
    for (Map.Entry<String, Optional<String>> macro : all.entrySet()) {
      Optional<String> value = macro.getValue();
      text.append(macro.getKey()).append(value.isPresent() ? "\t" + value.get() : "").append('\n');
    }
    byte[] bytes = (checksum(text.toString()) + "\n" + text).getBytes(StandardCharsets.UTF_8);
    Path partial = file.resolveSibling(file.getFileName() + "." + System.nanoTime());
    try {
      Files.createDirectories(file.getParent());
      Files.write(partial, bytes, StandardOpenOption.CREATE_NEW);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      partial.toFile().delete();
    }
  }

  private String body() {
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
        return "";
      }
      String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
      String rest = text.substring(text.indexOf('\n') + 1);
      boolean sound = text.startsWith(checksum(rest) + "\n") && rest.startsWith(keyLine);
      return sound ? rest.substring(keyLine.length()) : "";
    } catch (IOException e) {
      return "";
    }
  }

  private static String checksum(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(StandardCharsets.UTF_8));
    return Long.toHexString(crc.getValue());
  }
}
