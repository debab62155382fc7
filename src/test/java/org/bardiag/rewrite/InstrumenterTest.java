package org.bardiag.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.check.Task;
import org.bardiag.preprocess.Sources;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstrumenterTest {
  static String instrument(String text) {
    return Task.onDeepStack(
        () -> {
          Program program = Program.parse(Sources.run(text).tokens());
          program.kernelNames().forEach(program::signature);
          RewriteOptions options = RewriteOptions.DEFAULT.withLineDirectives(false);
          return Instrumenter.instrument(program, program.kernelNames(), options).source();
        });
  }

  @Test
  void writesReadableLockstepCode() {
    String output =
        instrument(
            """
            kernel void k(global int *out, int n)
            {
                int g = get_global_id(0);
                if (g >= n) return;
                int v = out[g];
            #pragma unroll
                for (int i = 0; i < 4; i++) {
                    v += i;
                    barrier(CLK_LOCAL_MEM_FENCE);
                }
                out[g] = v;
            }
            """);
    assertEquals(
        """
        kernel void bardiag_kernel_k(global int *out, int n, __global uint *bardiag_log)
        {
            bardiag_state bardiag_own = {.on = 1}, *const bardiag = &bardiag_own;
            __local uint bardiag_slots[5];
            bardiag_begin(bardiag, bardiag_slots, 5);
            int g = get_global_id(0);
            if (bardiag_on_apart(bardiag)) {
                if (g >= n) { bardiag_leave(bardiag, 1); }
            }
            int v = 0;
            if (bardiag->on) {
                v = out[g];
            }
            {
                int i = 0;
                if (bardiag->on) {
                    if (!(i < 4)) bardiag_leave(bardiag, 2);
                }
                uint bardiag_diverged1;
                bardiag_seam();
                #pragma unroll
                do {
                    bardiag_seam();
                    bardiag_diverged1 = bardiag->diverged;
                    {
                        if (bardiag->on) {
                            v += i;
                        }
                        bardiag_vote(bardiag);
                        barrier((CLK_LOCAL_MEM_FENCE) | bardiag_FENCE);
                        bardiag_count_votes(bardiag);
                        bardiag_arrive(bardiag, 0, 0);
                    }
                    if (bardiag->on) {
                        (void)(i++);
                        if (!(i < 4)) bardiag_leave(bardiag, 3);
                    }
                } while (bardiag_repeats(bardiag, bardiag_diverged1));
                bardiag_seam();
                bardiag_resume(bardiag, 2, 2);
            }
            if (bardiag->on) {
                out[g] = v;
            }
            bardiag_resume(bardiag, 1, 1);
            bardiag_seam();
            if (bardiag_speaks_for_group()) {
                bardiag_counters(bardiag_log, 1)[0] = bardiag->passes[0];
            }
            bardiag_finish(bardiag, bardiag_log, 2);
        }
        """,
        output.substring(output.indexOf("kernel void bardiag_kernel_k")));
    assertFalse(output.contains("..."), "some drivers refuse variadic macros");
  }

  @Test
  void leavesOtherCodeAsItIs() {
    String other = "int twice(int x) { return 2 * x; }";
    String output = instrument(other + "\nkernel void k() { barrier(twice(1)); }");
    assertTrue(output.contains(other), output);
    assertFalse(output.contains("void k("), output);
  }

  @Test
  void keepsWhatAnotherKernelStillCalls() {
    String output =
        instrument(
            """
            int peek(local int *p) { return *p; }
            kernel void plain(local int *p) { *p = 1; }
            kernel void watches(local int *p) { if (peek(p)) barrier(1); }
            kernel void calls(local int *p) { plain(p); barrier(1); p[1] = peek(p); }
            """);
    assertTrue(output.contains("int peek(local int *p) {"), output);
    assertTrue(output.contains("kernel void plain(local int *p) {"), output);
  }

  @Test
  void refusesTooManyWatches() {
    String source =
        "kernel void k(global int *t) { t[1] = 0;" + "if (*t) barrier(1);".repeat(257) + "}";
    String problem = assertThrows(InconclusiveException.class, () -> instrument(source)).problem();
    assertTrue(problem.startsWith("more than 256 shared reads"), problem);
  }

  @Test
  void avoidsTheUsersNames() {
    String output = instrument("kernel void k(int bardiag, int bardiag1_log) { barrier(1); }");
    assertTrue(output.contains("int bardiag1_log, __global uint *bardiag2_log"), output);
  }

  @Test
  void oneCopyOfAHelperServesAllItsCallers() {
    assertEquals(
        1 << 16,
        Instrumenter.instrument(
                Program.parse(Sources.run(doublingCalls(16)).tokens()),
                List.of("k"),
                RewriteOptions.DEFAULT)
            .kernel("k")
            .table()
            .chains()
            .size());
    assertTrue(instrument(doublingCalls(16)).length() < 10_000);
    String problem =
        assertThrows(InconclusiveException.class, () -> instrument(doublingCalls(60))).problem();
    assertEquals("f17 reaches its barriers in more than 65536 ways, the limit", problem);
  }

  private static String doublingCalls(int depth) {
    StringBuilder text = new StringBuilder("void f0() { barrier(1); }\n");
    for (int i = 1; i <= depth; i++) {
      text.append("void f%d() { f%d(); f%d(); }\n".formatted(i, i - 1, i - 1));
    }
    return text + "kernel void k() { f" + depth + "(); }";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{                  | barrier(1);         | }    | 1000",
        "(                  | barrier(1)          | )    | 1000",
        "if (get_local_id(0)) | barrier(1);       | ''   | 2000",
        "while (x--)        | barrier(1);         | ''   | 1000",
        "if (x) x++; else   | barrier(1);         | ''   | 2000",
        "x +                | (barrier(1), 1)     | ''   | 19000",
        "x ? 1 :            | (barrier(1), 1)     | ''   | 2000",
        "-                  | (barrier(1), 1)     | ''   | 2000",
      })
  void takesDeepNestingUpToALimit(String open, String core, String close, int depth) {
    assertTrue(instrument(nested(open, core, close, depth)).contains("barrier"));
    LimitException failure =
        assertThrows(LimitException.class, () -> instrument(nested(open, core, close, 50_000)));
    assertTrue(failure.getMessage().startsWith("k.cl:1:"), failure.getMessage());
  }

  private static String nested(String open, String core, String close, int depth) {
    return "kernel void k(int x) { "
        + (open + " ").repeat(depth)
        + core
        + close.repeat(depth)
        + "; }";
  }
}
