package org.bardiag.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.bardiag.render.Style;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;

/** A standard stream, and what its reader can show. */
record Screen(OutputStream stream, Charset charset, boolean terminal, Style style) {
  /** Writes text at once. Foreign text in it must have been made printable. */
  void print(String text) {
    try {
      stream.write(text.getBytes(charset));
      stream.flush();
    } catch (IOException e) {
      failed(e);
    }
  }

  /** Reports a failed write, unless the reader left by choice, as {@code head} does. */
  static void failed(IOException failure) {
    String cause = SourceFile.describe(failure);
    if (!cause.contains("Broken pipe")) {
      throw new InconclusiveException("cannot write the output: " + cause);
    }
  }
}
