package org.bardiag.preprocess;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import org.bardiag.source.InputException;

/**
 * The options of {@code clBuildProgram}, sorted into the preprocessor's and the compiler's.
 *
 * @param macros in order, each as {@code -DNAME}, {@code -DNAME=VALUE} or {@code -UNAME}
 * @param includeDirectories from {@code -I}
 * @param forcedIncludes from {@code -include}
 * @param compilerFlags all the rest
 */
public record BuildOptions(
    List<String> macros,
    List<Path> includeDirectories,
    List<Path> forcedIncludes,
    List<String> compilerFlags) {
  public static final BuildOptions NONE =
      new BuildOptions(List.of(), List.of(), List.of(), List.of());

  public BuildOptions {
    macros = List.copyOf(macros);
    includeDirectories = List.copyOf(includeDirectories);
    forcedIncludes = List.copyOf(forcedIncludes);
    compilerFlags = List.copyOf(compilerFlags);
  }

  /** Reads an option string whose relative paths start at {@code baseDirectory}. */
  public static BuildOptions parse(String options, Path baseDirectory) {
    return of(OptionWords.split(options), baseDirectory);
  }

  /** Reads options that are already split into words, as on a command line. */
  public static BuildOptions of(List<String> words, Path baseDirectory) {
    List<String> macros = new ArrayList<>();
    List<Path> directories = new ArrayList<>();
    List<Path> forced = new ArrayList<>();
    List<String> flags = new ArrayList<>();
    Iterator<String> rest = words.iterator();
    while (rest.hasNext()) {
      String word = rest.next();
      if (word.startsWith("-D") || word.startsWith("-U")) {
        String option = word.substring(0, 2);
        macros.add(option + value(option, word, rest));
      } else if (word.startsWith("-I")) {
        directories.add(resolve(baseDirectory, value("-I", word, rest)));
      } else if (word.startsWith("-isystem")) {
        directories.add(resolve(baseDirectory, value("-isystem", word, rest)));
      } else if (word.startsWith("-include")) {
        forced.add(resolve(baseDirectory, value("-include", word, rest)));
      } else {
        flags.add(word);
      }
    }
    return new BuildOptions(macros, directories, forced, flags);
  }

  /** These options followed by {@code later}, whose macros win. */
  public BuildOptions plus(BuildOptions later) {
    return new BuildOptions(
        concat(macros, later.macros),
        concat(includeDirectories, later.includeDirectories),
        concat(forcedIncludes, later.forcedIncludes),
        concat(compilerFlags, later.compilerFlags));
  }

  /** All the options as one string, for a spec or for a driver that builds the original source. */
  @Override
  public String toString() {
    StringJoiner all = new StringJoiner(" ");
    for (String macro : macros) {
      all.add(macro.substring(0, 2) + OptionWords.quote(macro.substring(2)));
    }
    for (Path directory : includeDirectories) {
      String name = directory.toString();
      all.add("-I").add(name.isEmpty() ? "." : OptionWords.quote(name));
    }
    for (Path file : forcedIncludes) {
      all.add("-include").add(OptionWords.quote(file.toString()));
    }
    for (String flag : compilerFlags) {
      all.add(OptionWords.quote(flag));
    }
    return all.toString();
  }

  private static String value(String option, String word, Iterator<String> rest) {
    if (word.length() > option.length()) {
      return word.substring(option.length());
    }
    if (!rest.hasNext()) {
      throw new InputException("the build option " + option + " needs a value after it");
    }
    return rest.next();
  }

  private static Path resolve(Path baseDirectory, String path) {
    try {
      return baseDirectory.resolve(path);
    } catch (InvalidPathException e) {
      throw new InputException("the build options hold a bad path: " + e.getMessage());
    }
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
