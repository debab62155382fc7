package org.bardiag.reduce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.preprocess.Token;
import org.bardiag.random.RandomKernel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassesTest {
  private static Draft draft(String source) {
    return new Draft(new Code(Code.lex(source)), new Setup(List.of(), null), Marks.NONE);
  }

  private static Draft kernel(String body) {
    return draft("kernel void k(global int *p) {" + body + "}");
  }

  private static String after(Function<Draft, List<Edit>> pass, Draft given) {
    Draft draft = given.edited(pass.apply(given));
    for (List<Edit> edits = Clutter.edits(draft); !edits.isEmpty(); edits = Clutter.edits(draft)) {
      draft = draft.edited(edits);
    }
    return StringUtils.normalizeSpace(
        StringUtils.substringBeforeLast(
            StringUtils.substringAfter(draft.listing().text(), "{"), "}"));
  }

  @Test
  void formatsAStatementToALine() {
    String formatted =
        """
        typedef struct {
            int a[2];
        } T;

        kernel void k(global T *t) {
            int v[] = {1, - -2};
            for (int i = 0; i < 2; i++)
                if (!t->a[i])
                    continue;
                else if (i) {
                    *v = (int)sizeof(T) * i;
                } else
                    goto end;
            switch (v[0]) {
            case 1:
                do
                    v[1]--;
                while (v[1] > 0);
            }
        end:
            return;
        }
        """;
    assertEquals(formatted, draft(StringUtils.normalizeSpace(formatted)).listing().text());
  }

  @Test
  void formattingKeepsEveryToken() {
    for (int seed = 0; seed < 10; seed++) {
      Draft draft = draft(RandomKernel.generate(seed, 80).source());
      assertEquals(
          draft.code().tokens().stream().map(Token::text).toList(),
          Code.lex(draft.listing().text()).stream().map(Token::text).toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int a = 1, b = 2; p[0] = b;             | int b = 2; p[0] = b;
      int a = atomic_inc(p);                  | atomic_inc(p);
      int a = 0; a += atomic_inc(p);          | int a = 0; atomic_inc(p);
      again: if (p[0]) {} p[1];               | ''
      if (p[0]) { if (p[1]) p[2]++; } else p[3]++; | if (p[0]) { if (p[1]) p[2]++; } else p[3]++;
      """)
  void deadCodeGoesAndEffectsStay(String body, String expected) {
    assertEquals(expected, after(DeadCode::edits, kernel(body)));
  }

  @Test
  void unwrapsNestedStatementsAtOnce() {
    assertEquals(
        "int i = 0; p[i] = 1;",
        after(
            StatementEdits::unwrap,
            kernel("for (int i = 0; i < 4; i++) switch (i) { case 0: if (p) p[i] = 1; break; }")));
  }

  @Test
  void inlinesWithoutCapturingNames() {
    Draft draft =
        draft(
            "void f(global int *q, int a) { q[0] = a; } kernel void k(global int *p, int a) { f(p, a + 1); }");
    assertEquals(
        "global int *q = p; int f_a = a + 1; q[0] = f_a;", after(FunctionEdits::inline, draft));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int i = 0; p[0] = i;                    | p[0] = i;
      int i = 0; while (i < 4) i++;           | int i = 0; while (i < 4) p[0]++;
      while (p[0]) break;                     | break;
      goto end; end: ;                        | goto end;
      """)
  void seesFlawsWithoutABuild(String sound, String flawed) {
    assertTrue(new Flaws(kernel(flawed)).exceed(new Flaws(kernel(sound))));
    assertFalse(new Flaws(kernel(sound)).exceed(new Flaws(kernel(flawed))));
  }
}
