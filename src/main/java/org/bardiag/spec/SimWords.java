package org.bardiag.spec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.source.SourceFile;

/** Walks through the words of a {@code .sim} file, past white space and comments. */
final class SimWords {
  private static final int LONGEST_NUMBER = 1000;
  private static final int MAX_HEADER_WORDS = 32;

  private final SourceFile file;
  private final String text;
  private int at;

  SimWords(SourceFile file) {
    this.file = file;
    this.text = file.text();
  }

  SimWords copy() {
    SimWords copy = new SimWords(file);
    copy.at = at;
    return copy;
  }

  Origin origin() {
    return Origin.of(file, at);
  }

  /** How many characters are left. */
  int remaining() {
    return text.length() - at;
  }

  boolean hasNext() {
    boolean comment = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      comment = c == '#' || (comment && c != '\n');
      if (!comment && !Character.isWhitespace(c)) {
        return true;
      }
    }
    return false;
  }

  boolean atHeader() {
    return hasNext() && text.charAt(at) == '<';
  }

  Json next(String wanted) {
    if (!hasNext() || atHeader()) {
      throw origin()
          .error(
              "expected "
                  + wanted
                  + ", but found "
                  + (hasNext() ? "an argument's header" : "the end of the file"));
    }
    return word("#<");
  }

  /** The words between {@code <} and {@code >}. */
  List<Json> header() {
    Origin start = origin();
    List<Json> words = new ArrayList<>();
    at++;
    while (hasNext() && !atHeader() && words.size() < MAX_HEADER_WORDS) {
      if (text.charAt(at) == '>') {
        at++;
        return words;
      }
      words.add(word("#<>"));
    }
    throw start.error("this header is not closed; end it with >");
  }

  private Json word(String stops) {
    Origin origin = origin();
    int start = at;
    while (at < text.length()
        && !Character.isWhitespace(text.charAt(at))
        && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return Json.leaf(Json.Kind.STRING, text.substring(start, at), origin);
  }

  /** A word as a JSON number. C++ streams also take forms such as {@code +1} and {@code .5}. */
  static Json number(Json word, boolean hex) {
    String text = word.text().toLowerCase(Locale.ROOT);
    String wanted = hex ? "a hexadecimal number" : "a number";
    if (Numbers.isNonFinite(text)) {
      return word;
    }
    if (text.length() > LONGEST_NUMBER || !StringUtils.isAsciiPrintable(text)) {
      throw word.unexpected(wanted);
    }
    try {
      Number number =
          hex ? new BigInteger(text.replaceFirst("^([-+]?)0x", "$1"), 16) : new BigDecimal(text);
      // BigDecimal has no negative zero.
      boolean lostSign = text.startsWith("-") && !number.toString().startsWith("-");
      return Json.leaf(Json.Kind.NUMBER, (lostSign ? "-" : "") + number, word.origin());
    } catch (NumberFormatException e) {
      throw word.unexpected(wanted);
    }
  }
}
