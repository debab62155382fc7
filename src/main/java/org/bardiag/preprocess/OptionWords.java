package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.source.InputException;

/**
 * Splits a build-option string into words, and joins them again. Quotes keep spaces in a word. A
 * backslash escapes only a quote or a space, so that Windows paths need no doubling.
 */
final class OptionWords {
  private OptionWords() {}

  static List<String> split(String options) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    char quote = 0;
    int at = 0;
    while (at < options.length()) {
      int literal = quote == 0 && word.indexOf("=") >= 0 ? characterLength(options, at) : 0;
      char c = options.charAt(at++);
      if (literal > 0) {
        word.append(options, at - 1, at - 1 + literal);
        at += literal - 1;
      } else if (c == '\\' && at < options.length() && "\"' ".indexOf(options.charAt(at)) >= 0) {
        word.append(options.charAt(at++));
      } else if (quote != 0 && c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || (c == '\'' && options.indexOf(c, at) >= 0))) {
        quote = c;
      } else if (quote == 0 && Character.isWhitespace(c)) {
        finish(word, words);
      } else {
        word.append(c);
      }
    }
    if (quote != 0) {
      throw new InputException("the build options have an unclosed quote: " + options);
    }
    finish(word, words);
    return words;
  }

  /** The inverse of {@link #split} for one word. */
  static String quote(String word) {
    String escaped = word.replace("\"", "\\\"");
    boolean spaced = word.chars().anyMatch(Character::isWhitespace);
    return spaced ? '"' + escaped + '"' : escaped;
  }

  private static void finish(StringBuilder word, List<String> words) {
    if (word.length() > 0) {
      words.add(word.toString());
      word.setLength(0);
    }
  }

  /** The length of a character constant, whose quotes belong to the value: -DSEPARATOR=','. */
  private static int characterLength(String options, int at) {
    int length = options.startsWith("'\\", at) ? 4 : 3;
    return options.charAt(at) == '\'' && options.startsWith("'", at + length - 1) ? length : 0;
  }
}
