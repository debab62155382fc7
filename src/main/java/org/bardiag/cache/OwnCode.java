package org.bardiag.cache;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Tells this build of bardiag from all others, whose results must not be taken for its own. */
public final class OwnCode {
  /** The checksum of our jar or class folder. If that cannot be read, no other run has the same. */
  public static final String FINGERPRINT = fingerprint();

  private static final int PIECE_BYTES = 64 << 10;

  private OwnCode() {}

  private static String fingerprint() {
    CodeSource source = OwnCode.class.getProtectionDomain().getCodeSource();
    try {
      if (source != null && source.getLocation().getProtocol().equals("file")) {
        return of(new File(source.getLocation().toURI()));
      }
    } catch (IOException | URISyntaxException | IllegalArgumentException unreadable) {
      // As if there were no file.
    }
    return ProcessHandle.current().pid() + "@" + System.currentTimeMillis();
  }

  static String of(File code) throws IOException {
    CRC32 crc = new CRC32();
    long bytes = add(code, crc, new byte[PIECE_BYTES]);
    return bytes + "-" + Long.toHexString(crc.getValue());
  }

  private static long add(File file, CRC32 crc, byte[] piece) throws IOException {
    long bytes = 0;
    File[] children = file.listFiles();
    if (children != null) {
      Arrays.sort(children);
      for (File child : children) {
        bytes += add(child, crc, piece);
      }
      return bytes;
    }
    try (InputStream in = new FileInputStream(file)) {
      for (int read = in.read(piece); read >= 0; read = in.read(piece)) {
        crc.update(piece, 0, read);
        bytes += read;
      }
    }
    return bytes;
  }
}
