package org.bardiag.render;

/** What the reader's screen can show: ANSI colours, and block characters in maps. */
public record Style(boolean colour, boolean unicode) {
  /** Plain ASCII, for logs and assertion messages. */
  public static final Style PLAIN = new Style(false, false);

  /** The colours in use, by meaning. */
  public enum Tone {
    STRONG("1"),
    ERROR("1;31"),
    GOOD("1;32"),
    WARNING("1;33"),
    MARGIN("34"),
    NOTE("1;36");

    private final String code;

    Tone(String code) {
      this.code = code;
    }
  }

  /** The text in this tone, where there is colour. */
  public String paint(Tone tone, String text) {
    return colour ? "\033[" + tone.code + "m" + text + "\033[0m" : text;
  }
}
