package org.bardiag.device;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Grid;

/**
 * Asks a device's compiler for its macros. The compiler is made to spell out each defined one as
 * "@@index=(text)@@;". The quick way is a pragma's message in the log of a build that then fails on
 * purpose, which saves linking and code generation. Where the log does not show the messages, a
 * kernel copies the same text into a buffer.
 */
final class MacroProbe {
  private static final String WHAT = "the probe for the compiler's macros";
  private static final String OPEN = "@@";
  private static final String CLOSE = ")@@;";
  private static final String END = "end";
  private static final int MAX_TEXT_BYTES = 64 << 10;

  // The extra parentheses carry commas through, as variadic macros are not everywhere.
  private static final String QUOTE =
      """
      #define BARDIAG_SPELL(x) #x
      #define BARDIAG_QUOTE(x) BARDIAG_SPELL(x)
      """;

  private static final String COPY =
      """
      __kernel void bardiag_probe(__global char *out) {
        for (int i = 0; i < sizeof(bardiag_text) && i < %d; i++) out[i] = bardiag_text[i];
      }
      """;

  private final Device device;
  private final List<String> flags;
  private final List<String> names;

  MacroProbe(Device device, List<String> flags, List<String> names) {
    this.device = device;
    this.flags = new ArrayList<>(flags);
    this.flags.removeAll(List.of("-w", "-Werror"));
    this.names = names;
  }

  Map<String, Optional<String>> run() {
    String log = askLog();
    return parse(isComplete(log) ? log : askKernel());
  }

  String askLog() {
    String source = QUOTE + answers("#pragma message(", ")") + "bardiag_probe_ends_here now;\n";
    Build build = device.build(source, flags, WHAT);
    if (build.succeeded()) {
      device.release(build);
    }
    return build.log();
  }

  String askKernel() {
    String text = "__constant char bardiag_text[] =\n" + answers("", "") + ";\n";
    Build build = device.build(QUOTE + text + COPY.formatted(MAX_TEXT_BYTES), flags, WHAT);
    if (!build.succeeded()) {
      throw new InconclusiveException(
          WHAT + " does not build (" + build.status() + "):\n" + build.log());
    }
    device.prepare(build, "bardiag_probe");
    Contents zeros = new Contents.Repeated(MAX_TEXT_BYTES, ByteBuffer.allocate(1));
    device.setArgument(0, "out", new Argument.Buffer(zeros));
    device.run(new Grid(List.of(1L), List.of(1L), List.of(0L)), WHAT);
    byte[] bytes = new byte[MAX_TEXT_BYTES];
    device.read(0, 0, ByteBuffer.wrap(bytes));
    device.release(build);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  Map<String, Optional<String>> parse(String text) {
    if (!isComplete(text)) {
      throw new InconclusiveException(WHAT + " gave an incomplete answer");
    }
    Map<String, Optional<String>> macros = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      String key = OPEN + i + "=(";
      int start = text.indexOf(key);
      if (start >= 0) {
        String value = text.substring(start + key.length(), text.indexOf(CLOSE, start));
        macros.put(name, Optional.of(value.strip()));
      } else {
        macros.put(name, isQuery(name) ? Optional.of("0") : Optional.empty());
      }
    }
    return macros;
  }

  private static boolean isComplete(String text) {
    return text.contains(OPEN + END + "=(" + CLOSE);
  }

  /** A line of string literals for each name that the compiler defines, and one to end with. */
  private String answers(String before, String after) {
    StringBuilder source = new StringBuilder();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      if (isQuery(name)) {
        source.append("#ifdef ").append(name, 0, name.indexOf('(')).append('\n');
        source.append("#if ").append(name).append('\n');
        source.append(before).append(answer(Integer.toString(i), "\"(1)\"")).append(after);
        source.append("\n#endif");
      } else {
        // The compiler's own operators are "defined", but an error without their operand.
        boolean operator =
            name.startsWith("__has_") || name.startsWith("__is_") || name.equals("_Pragma");
        String value = operator ? "\"(" + name + ")\"" : "BARDIAG_QUOTE((" + name + "))";
        source.append("#ifdef ").append(name).append('\n');
        source.append(before).append(answer(Integer.toString(i), value)).append(after);
      }
      source.append("\n#endif\n");
    }
    return source.append(before).append(answer(END, "\"()\"")).append(after) + "\n";
  }

  /** The marks are split, so that a log which quotes this source line does not hold them. */
  private static String answer(String key, String value) {
    return "\"@\" \"@" + key + "=\" " + value + " \"@\" \"@;\"";
  }

  private static boolean isQuery(String name) {
    return name.indexOf('(') >= 0;
  }
}
