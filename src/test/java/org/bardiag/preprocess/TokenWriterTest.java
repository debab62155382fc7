package org.bardiag.preprocess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class TokenWriterTest {
  @Test
  void indentsByBracesAndKeepsLineBreaks() {
    String expected =
        """
        void f(int a,
            int b) {
            #pragma unroll
            if (a)
                b = -1;

            g();
        }
        """;
    String flat = expected.replaceAll("(?m)^ +", "").replace("\n\n", "\n\n\n\n");
    assertEquals(expected, Sources.run(flat).text(false));
  }

  @Test
  void mixesInGeneratedCode() {
    List<Token> tokens = Sources.run("a\nb c").tokens();
    TokenWriter writer = new TokenWriter(false);
    writer.line("{");
    writer.indent();
    writer.token(tokens.get(0), "renamed");
    writer.text("x = ");
    writer.token(tokens.get(1));
    writer.token(tokens.get(2));
    writer.outdent();
    writer.line("}");
    assertEquals("{\n    renamed x = b c\n}\n", writer.toString());
  }

  @Test
  void lineDirectivesKeepEveryTokenOnItsLine() {
    String text = "a\nb\n\n\n\n\n\nc _Pragma(\"x\") d\n#line 3 \"q\\\"\\\\.cl\"\ne f";
    List<Token> tokens = Sources.run(text).tokens();
    TokenWriter writer = new TokenWriter(true);
    for (Token token : tokens) {
      writer.token(token);
      if (token.is("b") || token.is("e")) {
        writer.line("/* generated */");
      }
    }
    assertEquals(lines(tokens), lines(Sources.run(writer.toString()).tokens()));
    assertEquals("#line 1 \"k.cl\"\na\n\nb\n", Sources.run("a\n\nb").text(true));
  }

  private static List<String> lines(List<Token> tokens) {
    return tokens.stream().map(token -> token + "@" + token.file() + ":" + token.line()).toList();
  }
}
