package org.bardiag.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import org.bardiag.render.Format;
import org.bardiag.render.Printable;
import org.bardiag.render.Style;
import org.bardiag.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's result goes: the file of {@code --output}, or else a screen. Make it before the
 * long work, so that a wrong path or format costs no time.
 */
final class Output {
  private final Screen screen;
  private final Format format;
  private final @Nullable OutputFile file;

  Output(Arguments arguments, Screen screen) {
    this.screen = screen;
    this.format = arguments.format();
    Path path = arguments.path(Flag.OUTPUT);
    this.file = path == null || path.toString().equals("-") ? null : new OutputFile(path);
  }

  Format format() {
    return format;
  }

  boolean isScreen() {
    return file == null;
  }

  /** How text should look there. */
  Style style() {
    return file == null ? screen.style() : new Style(false, screen.style().unicode());
  }

  /** Refuses to go on if the result would overwrite one of these files. */
  void spare(Collection<Path> inputs) {
    if (file != null) {
      file.spare(inputs);
    }
  }

  /** Refuses to go on if the result would overwrite anything. */
  void requireNew() {
    if (file != null) {
      file.requireNew();
    }
  }

  /** Where relative paths in the result should start. */
  Path folder() {
    return file == null ? Path.of("") : file.folder();
  }

  /** Writes a report in the format of {@code --format}. */
  void write(Report report) {
    Charset charset =
        file == null && format == Format.TEXT ? screen.charset() : StandardCharsets.UTF_8;
    deliver(out -> encode(report, out, charset));
  }

  /** Writes text for people, in which foreign text has been made printable. */
  void writeText(String text) {
    deliver(
        out -> out.write(text.getBytes(file == null ? screen.charset() : StandardCharsets.UTF_8)));
  }

  /** Writes source code or a spec: exactly, except that a terminal gets no control characters. */
  void writeCode(String code) {
    String text = file == null && screen.terminal() ? Printable.lines(code) : code;
    deliver(out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  private void encode(Report report, OutputStream out, Charset charset) throws IOException {
    Writer writer = new OutputStreamWriter(out, charset);
    format.write(report, style(), writer);
    writer.flush();
  }

  private void deliver(OutputFile.Content content) {
    if (file != null) {
      file.write(content);
      return;
    }
    try {
      content.writeTo(screen.stream());
    } catch (IOException e) {
      Screen.failed(e);
    }
  }
}
