package org.bardiag.render;

/** Makes foreign text safe for a terminal or an XML file, and measures it in screen columns. */
public final class Printable {
  /** Inclusive ranges of the code points that terminals draw two columns wide. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F,
    0xFF00, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000,
    0x3FFFD
  };

  private Printable() {}

  /** The text with every control character spelled out, like {@code <U+001B>}. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** Like {@link #line}, but line ends and tabs stay. */
  public static String lines(String text) {
    return escape(text.replace("\r\n", "\n"), true);
  }

  /** The columns that printable text takes. */
  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      width += width(text.codePointAt(i));
    }
    return width;
  }

  private static int width(int codePoint) {
    int type = Character.getType(codePoint);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length && WIDE[i] <= codePoint; i += 2) {
      if (codePoint <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }

  private static String escape(String text, boolean keepLayout) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      if (isUnsafe(c) && !(keepLayout && (c == '\n' || c == '\t'))) {
        safe.append(String.format("<U+%04X>", c));
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  private static boolean isUnsafe(int c) {
    boolean reordersText = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    boolean notInXml = (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF;
    return Character.isISOControl(c) || reordersText || notInXml;
  }
}
