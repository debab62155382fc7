package org.bardiag.preprocess;

import static org.bardiag.preprocess.Sources.run;
import static org.bardiag.preprocess.Sources.spell;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.source.InputException;
import org.bardiag.source.Place;
import org.bardiag.source.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Origins, faults, and the points where OpenCL compilers differ from {@code cpp}. */
class PreprocessorTest {
  @Test
  void plainTokensKeepTheirPlace() {
    assertEquals("k.cl:3:3+7", barrier(run("\uFEFF/* a\r\n b */ x \\\r\n  barrier();")));
    assertEquals("gen.cl:41:1+7", barrier(run("#line 40 \"gen.cl\"\n\nbarrier();")));
  }

  @Test
  void macroTokensStandAtTheOutermostUse() {
    String text = "#define IN barrier()\n#define OUTER(x) x; \\\n IN\n  OUTER(1);";
    assertEquals("k.cl:4:3+5 OUTER@k.cl:3:2 IN@k.cl:1:12", barrier(run(text)));
  }

  @Test
  void argumentsKeepWhereTheyWereWrittenInTheChain() {
    String macros = "#define WRAP(x) { x }\n#define SYNC barrier()\n";
    assertEquals("k.cl:3:1+4 WRAP@k.cl:4:3", barrier(run(macros + "WRAP(a;\n  barrier();)")));
    assertEquals(
        "k.cl:3:1+4 WRAP@k.cl:4:6 SYNC@k.cl:2:14", barrier(run(macros + "WRAP(a;\nWRAP(SYNC))")));
  }

  @Test
  void headersAreNamedAsTheSearchFoundThem(@TempDir Path folder) throws Exception {
    Path header = Sources.write(folder, "inc/sync.h", "\n barrier();");
    Path kernel = Sources.write(folder, "k.cl", "#include <sync.h>\n#include <sync.h>");
    Preprocessed result = run(kernel, "-I" + folder.resolve("inc"));
    assertEquals(header + ":2:2+7", barrier(result));
    assertEquals(List.of(kernel, header), result.files().stream().map(SourceFile::path).toList());
  }

  @Test
  void loopHintsAreExpandedAndExtensionsAreNot() {
    String text =
        """
        #define N 4
        #define all none
        #pragma unroll N
        _Pragma("clang loop unroll_count(N)")
        #pragma OPENCL EXTENSION all : disable
        """;
    assertEquals(
        "#pragma unroll 4 #pragma clang loop unroll_count(4)"
            + " #pragma OPENCL EXTENSION all : disable",
        spell(run(text)));
  }

  @Test
  void conditionsAreThoseOfOpenClCompilers() {
    String test = "true && !false && !defined true && 0xffffffffffffffff > -1 && 1 << 64";
    assertEquals("yes", spell(run("#if " + test + " && '\\377' < 0\nyes\n#endif")));
  }

  @Test
  void dateAndTimeHaveTheirStandardForms() {
    String stamp = spell(run("__DATE__ __TIME__"));
    assertTrue(stamp.matches("\"\\w{3} [ \\d]\\d \\d{4}\" \"\\d\\d:\\d\\d:\\d\\d\""), stamp);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a~#error needs  -DN        | 2:2: #error needs -DN
          ~#include "gone.h"         | 2:10: 'gone.h' file not found
          ~#include gone.h           | 2:2: expected a file name
          ~#if 1~a                   | 2:2: this #if has no #endif
          ~#if 0~#else~#else~#endif  | 4:2: #else after #else
          ~#endif                    | 2:2: #endif without #if
          ~#if 1 / 0~#endif          | 2:7: division by zero
          ~#if 1.5~#endif            | 2:5: '1.5' is not an integer
          ~#if F(1)~#endif           | 2:6: expected an operator
          ~#defne A                  | 2:2: #defne is not
          ~#define F(a,a)            | 2:13: macro 'F' has two parameters
          ~#define F(a,b)~F(1)       | 3:1: macro 'F' takes 2 arguments but is given 1
          ~#define F(a)~F(1          | 3:1: the arguments of macro 'F' have no closing
          ~#define F(a) a##+~F(x)    | 3:1: pasting 'x' and '+'
          a /* b                     | 1:3: this comment is never closed
          """)
  void faultsAreLocated(String lines, String message) {
    InputException fault = assertThrows(InputException.class, () -> run(lines.replace('~', '\n')));
    assertTrue(fault.getMessage().startsWith("k.cl:" + message), fault.getMessage());
  }

  private static String barrier(Preprocessed result) {
    Token token = result.tokens().stream().filter(t -> t.is("barrier")).findFirst().orElseThrow();
    Place place = token.place();
    assertEquals(place.position().file() + place.position().line(), token.file() + token.line());
    StringBuilder text = new StringBuilder(place.position() + "+" + place.length());
    place.macros().forEach(step -> text.append(" " + step.macro() + "@" + step.position()));
    return text.toString();
  }
}
