package org.bardiag.preprocess;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.bardiag.source.InputException;
import org.bardiag.source.LimitException;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Finds included files, and reads each of them once. */
final class Headers {
  /** The operand of an include, without its quotes or angle brackets. */
  record Name(String path, boolean quoted, Token at) {
    /** Reads macro-expanded operands. */
    static Name of(Token directive, List<Token> operands) {
      StringBuilder text = new StringBuilder();
      for (Token token : operands) {
        text.append(token.spaceBefore() && text.length() > 1 ? " " : "").append(token.text());
        if (token.kind() == Token.Kind.STRING || token.is(">")) {
          boolean quoted = text.charAt(0) == '"';
          if (text.length() > 2 && (quoted || text.charAt(0) == '<')) {
            return new Name(text.substring(1, text.length() - 1), quoted, operands.get(0));
          }
          break;
        }
      }
      throw directive.error("expected a file name as \"name\" or <name>");
    }
  }

  /**
   * A file that the search found.
   *
   * @param directory the index of the search directory that holds it, or -1
   */
  record Found(Path path, int directory) {}

  private final List<Path> directories;
  private final Budget budget;
  private final Map<Path, SplicedText> texts = new HashMap<>();
  private final Map<Path, Boolean> regularFiles = new HashMap<>();
  private final Map<Path, Path> identities = new HashMap<>();
  private final Set<Path> tested = new LinkedHashSet<>();
  final Found main;

  Headers(SourceFile source, List<Path> includeDirectories, Budget budget) {
    this.budget = budget;
    directories = new ArrayList<>(includeDirectories);
    directories.add(Path.of(""));
    main = new Found(source.path(), -1);
    texts.put(source.path(), new SplicedText(source));
  }

  /** Searches from the file {@code from}; with {@code next}, only past that file's directory. */
  @Nullable Found find(Name name, Found from, boolean next) {
    Path path;
    try {
      path = Path.of(name.path().replace('\\', '/'));
    } catch (InvalidPathException e) {
      return null;
    }
    if (name.quoted() && !next && isFile(from.path().resolveSibling(path))) {
      return new Found(from.path().resolveSibling(path), from.directory());
    }
    for (int i = next ? from.directory() + 1 : 0; i < directories.size(); i++) {
      if (isFile(directories.get(i).resolve(path))) {
        return new Found(directories.get(i).resolve(path), i);
      }
    }
    return null;
  }

  /** Answers {@code __has_include}. */
  boolean exists(Name name, Found from, boolean next) {
    Found found = find(name, from, next);
    if (found != null) {
      tested.add(found.path());
    }
    return found != null;
  }

  Lookups lookups(List<SourceFile> included) {
    return new Lookups(included, List.copyOf(tested), absent());
  }

  InputException notFound(Name name, Found from) {
    StringJoiner searched = new StringJoiner(", ");
    Path beside = from.path().getParent();
    if (name.quoted() && beside != null) {
      searched.add(beside.toString());
    }
    for (Path directory : directories) {
      if (!directory.toString().isEmpty()) {
        searched.add(directory.toString());
      }
    }
    searched.add("the working directory");
    String problem =
        "'"
            + name.path()
            + "' file not found: no regular file of that name is in "
            + searched
            + "; add its folder with -I";
    for (Path path : absent()) {
      if (Files.exists(path) && !Files.isDirectory(path)) {
        return new LimitException(name.at().position(), problem);
      }
    }
    return name.at().error(problem);
  }

  /** The paths that were tried and held no regular file. */
  private List<Path> absent() {
    List<Path> absent = new ArrayList<>();
    for (Map.Entry<Path, Boolean> tried : regularFiles.entrySet()) {
      if (!tried.getValue()) {
        absent.add(tried.getKey());
      }
    }
    return absent;
  }

  /** The text of a file that is included at {@code at}, or of the main file. */
  SplicedText read(Found file, @Nullable Token at) {
    SplicedText text = texts.get(file.path());
    if (text == null) {
      try {
        text = new SplicedText(SourceFile.read(file.path()));
      } catch (InputException e) {
        throw at == null ? e : new LimitException(at.position(), e.problem());
      }
      texts.put(file.path(), text);
    }
    if (at != null) {
      budget.spendCharacters(text.file.text().length(), at);
    }
    return text;
  }

  /** The same for all paths that lead to one file. */
  Path identity(Found file) {
    Path identity = identities.get(file.path());
    if (identity == null) {
      try {
        identity = file.path().toRealPath();
      } catch (IOException e) {
        // The main source need not be on disk.
        identity = file.path();
      }
      identities.put(file.path(), identity);
    }
    return identity;
  }

  /** Devices and pipes are not files here, because reading them may never end. */
  private boolean isFile(Path path) {
    return regularFiles.computeIfAbsent(path, Files::isRegularFile);
  }
}
