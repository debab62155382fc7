package org.bardiag.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.bardiag.render.Style.Tone;
import org.bardiag.source.InputException;
import org.bardiag.source.Place;
import org.bardiag.source.Position;
import org.junit.jupiter.api.Test;

class TextReportTest {
  private static String excerpt(String line) {
    Place place = Samples.place("k.cl", 1, line, "barrier");
    return Excerpt.of(place.position(), place.length(), "", Tone.ERROR, Style.PLAIN);
  }

  @Test
  void caretsFollowTabs() {
    assertEquals(
        "    1 |     x;  barrier(0);\n      |         ^^^^^^^\n", excerpt("\tx;\tbarrier(0);"));
  }

  @Test
  void caretsFollowWideAndCombiningCharacters() {
    String comment = "/*同期e\u0301😀*/";
    assertEquals(
        "    1 | " + comment + "barrier\n      | " + " ".repeat(11) + "^^^^^^^\n",
        excerpt(comment + "barrier"));
  }

  @Test
  void aLongLineIsCutAroundTheCarets() {
    assertEquals(
        ("    1 | ..." + "a".repeat(40) + "barrier" + "b".repeat(73) + "...\n")
            + ("      | " + " ".repeat(43) + "^^^^^^^\n"),
        excerpt("a".repeat(100_000) + "barrier" + "b".repeat(100_000)));
  }

  @Test
  void aCaretMayStandPastTheEndOfItsLine() {
    assertEquals(
        "k.cl:1:9: error: cut short\n    1 | int x\n      |      ^\n",
        new TextReport(Style.PLAIN)
            .of(new InputException(new Position("k.cl", 1, 9, "int x"), "cut short")));
  }

  @Test
  void controlCharactersAreSpelledOut() {
    Position position = new Position("a\n\033.cl", 1, 3, "\007\u009bx");
    assertEquals(
        """
        a<U+000A><U+001B>.cl:1:3: error: bad<U+000D>!
            1 | <U+0007><U+009B>x
              |                 ^
        log <U+001B>[2J
        """,
        new TextReport(Style.PLAIN).of(new InputException(position, "bad\r!\nlog \033[2J")));
  }

  @Test
  void colourChangesNothingElse() {
    String coloured = new TextReport(new Style(true, false)).of(Samples.mixed());
    String plain = new TextReport(Style.PLAIN).of(Samples.mixed());
    assertNotEquals(plain, coloured);
    assertEquals(plain, coloured.replaceAll("\033\\[[0-9;]*m", ""));
  }

  @Test
  void thePlainStyleIsAscii() {
    String text = new TextReport(Style.PLAIN).of(Samples.earlyReturn());
    assertTrue(text.chars().allMatch(c -> c < 128), text);
  }
}
