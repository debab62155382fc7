package org.bardiag.exec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.preprocess.Token;
import org.bardiag.preprocess.TokenWriter;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.External;
import org.bardiag.syntax.TranslationUnit;

/**
 * Joins the units of a linked program into one source. A {@code static} name that another unit also
 * uses gets a suffix, and a declaration that an earlier unit made in the same words, as from a
 * shared header, is dropped. What still clashes fails to build, and so goes unchecked.
 */
final class Linker {
  private final TokenWriter writer = new TokenWriter(true);
  private final Set<List<String>> written = new HashSet<>();

  private Linker() {}

  static String join(List<TranslationUnit> units) {
    Linker linker = new Linker();
    for (int i = 0; i < units.size(); i++) {
      Set<String> clashing = staticNames(units.get(i));
      clashing.retainAll(wordsOfOthers(units, i));
      linker.add(units.get(i), rename(units.get(i).tokens(), clashing, "_unit" + (i + 1)));
    }
    return linker.writer.toString();
  }

  private void add(TranslationUnit unit, List<String> words) {
    int at = 0;
    for (External external : unit.externals()) {
      int start = external.span().start();
      int end = external.span().end();
      write(unit, words, at, written.add(words.subList(start, end)) ? end : start);
      at = end;
    }
    write(unit, words, at, words.size());
  }

  private void write(TranslationUnit unit, List<String> words, int from, int to) {
    for (int i = from; i < to; i++) {
      writer.token(unit.tokens().get(i), words.get(i));
    }
  }

  private static List<String> rename(List<Token> tokens, Set<String> names, String suffix) {
    List<String> words = new ArrayList<>();
    boolean isMember = false;
    for (Token token : tokens) {
      String word = token.text();
      words.add(names.contains(word) && !isMember ? word + suffix : word);
      isMember = word.equals(".") || word.equals("->");
    }
    return words;
  }

  private static Set<String> staticNames(TranslationUnit unit) {
    Set<String> names = new HashSet<>();
    for (External external : unit.externals()) {
      if (external instanceof External.Function function) {
        addIfStatic(function.head(), names);
      } else if (external instanceof External.Declared declared) {
        addIfStatic(declared.declaration(), names);
      }
    }
    return names;
  }

  private static void addIfStatic(Declaration declaration, Set<String> names) {
    if (declaration.specifiers().has("static")) {
      declaration.declarators().forEach(declarator -> names.add(declarator.text()));
    }
  }

  private static Set<String> wordsOfOthers(List<TranslationUnit> units, int own) {
    Set<String> words = new HashSet<>();
    for (int i = 0; i < units.size(); i++) {
      if (i != own) {
        units.get(i).tokens().forEach(token -> words.add(token.text()));
      }
    }
    return words;
  }
}
