package org.bardiag.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.bardiag.render.Style;

/** The program's standard output and standard error. */
record Console(Screen out, Screen err) {
  /** The streams of this process. */
  static Console system() {
    return new Console(screen(FileDescriptor.out, 1), screen(FileDescriptor.err, 2));
  }

  private static Screen screen(FileDescriptor descriptor, int number) {
    Map<String, String> environment = System.getenv();
    boolean terminal = isTerminal(number) && !"dumb".equals(environment.get("TERM"));
    boolean colour = terminal && environment.getOrDefault("NO_COLOR", "").isEmpty();
    Charset charset = Charset.forName(System.getProperty("native.encoding"));
    // The launcher sets this where it had to change the locale for the sake of file names.
    boolean unicode =
        charset.equals(StandardCharsets.UTF_8) && !Boolean.getBoolean("bardiag.ascii");
    return new Screen(
        new FileOutputStream(descriptor), charset, terminal, new Style(colour, unicode));
  }

  private static boolean isTerminal(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException notLinux) {
      // Java cannot ask about one stream, so the launcher does, and lists their numbers.
      return System.getProperty("bardiag.terminals", "").contains(Integer.toString(descriptor));
    }
  }
}
