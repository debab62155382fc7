package org.bardiag.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.bardiag.render.Style;

/** What one command line did, run in this process. */
record Cli(int code, String out, String err) {
  static Cli run(Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Cli result = runInto(out, words);
    return new Cli(result.code, out.toString(UTF_8), result.err);
  }

  static Cli runInto(OutputStream out, Object... words) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Main main = new Main(new Console(screen(out), screen(err)));
    int code = main.run(Arrays.stream(words).map(Object::toString).toList());
    return new Cli(code, "", err.toString(UTF_8));
  }

  private static Screen screen(OutputStream stream) {
    return new Screen(stream, UTF_8, false, new Style(false, true));
  }
}
