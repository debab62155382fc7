package org.bardiag.preprocess;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;

/** Runs our preprocessor and GCC's, for a device that defines nothing. */
public final class Sources {
  static final DeviceMacros BARE_DEVICE = names -> Map.of();

  private Sources() {}

  public static Preprocessed run(String text) {
    return run(text, BARE_DEVICE);
  }

  static Preprocessed run(String text, DeviceMacros device) {
    return Preprocessor.run(new SourceFile(Path.of("k.cl"), text), BuildOptions.NONE, device);
  }

  static Preprocessed run(Path file, String... options) {
    return Preprocessor.run(
        SourceFile.read(file), BuildOptions.of(List.of(options), Path.of("")), BARE_DEVICE);
  }

  static String spell(Preprocessed result) {
    return String.join(" ", result.tokens().stream().map(Token::text).toList());
  }

  static Path write(Path folder, String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Our tokens for the file, read back from the printed text, or null if we reject it. */
  static List<String> ours(Path file, String... options) {
    try {
      return split(run(file, options).text(false));
    } catch (InputException e) {
      return null;
    }
  }

  /** The tokens of {@code cpp} for the file, or null if it rejects it. */
  static List<String> gcc(Path file, String... options) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("cpp", "-xc", "-P", "-undef", "-nostdinc", "-std=c2x", "-w"));
    command.addAll(List.of(options));
    command.add(file.toString());
    Process cpp = new ProcessBuilder(command).redirectErrorStream(true).start();
    String text = new String(cpp.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return cpp.waitFor() == 0 ? split(text) : null;
  }

  private static List<String> split(String text) {
    Budget budget = new Budget();
    return text.lines()
        .filter(line -> !line.strip().startsWith("#undef"))
        .flatMap(line -> Lexer.tokensOf(line, "", budget).stream())
        .map(Token::text)
        .toList();
  }
}
