package org.bardiag.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bardiag.device.Build;
import org.bardiag.device.Device;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;

/**
 * Builds the user's text untouched by our preprocessor, with a log that names the user's files.
 * Drivers split and unquote options each in their own way, so macros go into the text, and a folder
 * whose name would need quotes is reached through a link. The driver has another working directory.
 */
final class OriginalSource {
  private static final Pattern UNNAMED_PLACE =
      Pattern.compile("(?m)(?:^|(?<=from ))(<kernel>|input\\.cl):(\\d{1,9}):");

  private final SourceFile source;
  private final BuildOptions options;
  private final List<File> temporary = new ArrayList<>();
  private final Map<String, String> linkTargets = new LinkedHashMap<>();

  private OriginalSource(SourceFile source, BuildOptions options) {
    this.source = source;
    this.options = options;
  }

  static Build build(Device device, SourceFile source, BuildOptions options) {
    return new OriginalSource(source, options).build(device);
  }

  private Build build(Device device) {
    try {
      String preamble = preamble();
      Build build =
          device.build(preamble + source.text() + "\n", flags(), source.path().toString());
      String log = relocate(build.log(), source.path().toString(), preamble.lines().count());
      for (Map.Entry<String, String> link : linkTargets.entrySet()) {
        log = log.replace(link.getKey(), link.getValue());
      }
      Path here = Path.of("").toAbsolutePath();
      if (!source.path().isAbsolute() && here.getParent() != null) {
        log = log.replace(here + File.separator, "");
      }
      return new Build(build.program(), build.status(), log);
    } catch (IOException e) {
      throw new InconclusiveException(
          "cannot link to an include folder: " + SourceFile.describe(e));
    } finally {
      for (int i = temporary.size() - 1; i >= 0; i--) {
        temporary.get(i).delete();
      }
    }
  }

  /**
   * NVIDIA's compiler and Oclgrind ignore {@code #line}, and count the lines that they were given.
   */
  static String relocate(String log, String file, long preambleLines) {
    return UNNAMED_PLACE
        .matcher(log)
        .replaceAll(
            place -> {
              long line = Long.parseLong(place.group(2)) - preambleLines;
              boolean ours = line > 0 && !place.group(1).equals(file);
              return Matcher.quoteReplacement(ours ? file + ":" + line + ":" : place.group());
            });
  }

  private String preamble() {
    StringBuilder text = new StringBuilder("#line 1 \"<build options>\"\n");
    for (String macro : options.macros()) {
      String[] parts = macro.substring(2).replace('\n', ' ').split("=", 2);
      text.append("#undef ").append(parts[0].split("\\(", 2)[0]).append('\n');
      if (macro.startsWith("-D")) {
        // The comment keeps a final backslash from joining the next line.
        text.append("#define ").append(parts[0]).append(' ');
        text.append(parts.length > 1 ? parts[1] : "1").append(" /**/\n");
      }
    }
    for (Path file : options.forcedIncludes()) {
      text.append("#include \"")
          .append(file.toAbsolutePath().toString().replace('\\', '/'))
          .append("\"\n");
    }
    String name = source.path().toString();
    name = name.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return text + "#line 1 \"" + name + "\"\n";
  }

  /** The folders in the order of our own preprocessor's search. */
  private List<String> flags() throws IOException {
    List<Path> folders = new ArrayList<>();
    folders.add(source.path().resolveSibling(""));
    folders.addAll(options.includeDirectories());
    folders.add(Path.of(""));
    List<String> flags = new ArrayList<>();
    for (Path folder : folders) {
      flags.addAll(List.of("-I", oneWord(folder)));
    }
    flags.addAll(options.compilerFlags());
    return flags;
  }

  private String oneWord(Path folder) throws IOException {
    String name = folder.toAbsolutePath().toString();
    if (name.chars().noneMatch(c -> c <= ' ' || c == '"' || c == '\'')) {
      return name;
    }
    if (File.separatorChar == '\\') {
      // Links need a privilege on Windows, where drivers understand quotes.
      return '"' + name + '"';
    }
    Path holder = Files.createTempDirectory("bardiag-");
    remember(holder);
    Path link = Files.createSymbolicLink(holder.resolve("include"), folder.toAbsolutePath());
    remember(link);
    linkTargets.put(link.toString(), name);
    return link.toString();
  }

  private void remember(Path path) {
    temporary.add(path.toFile());
    path.toFile().deleteOnExit();
  }
}
