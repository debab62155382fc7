package org.bardiag.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bardiag.preprocess.Sources;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Signature;
import org.bardiag.types.Struct;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramTest {
  @Test
  void readsASignatureThroughTypedefsAndPrototypes() {
    Signature signature =
        parse(
                """
                typedef unsigned short word;
                typedef global const float4 *input;
                enum { SIDE = 4 };
                __attribute__((reqd_work_group_size(SIDE * 2, sizeof(word), 1)))
                kernel void k(input, local word[], write_only image2d_t, global atomic_uint *);
                kernel void k(input in, local word t[], write_only image2d_t to, global atomic_uint *n) {}
                """)
            .signature("k");
    assertEquals(
        List.of("__global const float4 *", "__local ushort *", "image2d_t", "__global uint *"),
        signature.parameters().stream().map(parameter -> parameter.type().toString()).toList());
    assertEquals(Signature.Access.WRITE_ONLY, signature.parameters().get(2).access());
    assertEquals(List.of(8L, 2L, 1L), signature.requiredLocalSize());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "struct { char a; int last; }                                  |  8 |  4",
        "struct { char a; float3 last; }                               | 32 | 16",
        "struct __attribute__((packed)) { char a; int last; }          |  5 |  1",
        "struct { char a; int last; } __attribute__((packed))          |  5 |  1",
        "struct { char a; char last __attribute__((aligned(8))); }     | 16 |  8",
        "struct { short a[3]; union { char c; long last; }; }          | 16 |  8",
        "union { char a[5]; int last; }                                |  8 |  0",
      })
  void laysStructsOutAsClangDoes(String type, long size, long offset) {
    Signature signature = parse("typedef " + type + " T; kernel void k(T t) {}").signature("k");
    Struct struct = (Struct) signature.parameters().get(0).type();
    assertEquals(size, struct.size());
    assertEquals(offset, struct.field("last").offset());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c + c             | int",
        "c + 1u            | uint",
        "1u + 4000000000   | long",
        "0x80000000        | uint",
        "c * 1.f           | float",
        "v.xy              | float2",
        "v.hi.s1 < 1       | int",
        "v < 1             | int4",
        "c ? v : 1         | float4",
        "t[1]              | int[3]",
        "t[1] + c          | __local int *",
        "&p->x             | __global const float *",
        "vload2(0, t[0])   | int2",
        "convert_uchar4_sat(v) | uchar4",
        "min(c, 1)         | <unknown>",
        "({ c; })          | char",
      })
  void knowsAnExpressionsTypeOrSaysItDoesNot(String expression, String type) {
    Body body =
        parse(
                "struct s { float x; }; kernel void k(char c, float4 v, global const struct s *p)"
                    + " { local int t[2][3]; "
                    + expression
                    + "; }")
            .kernel("k")
            .body();
    Stmt.Evaluate statement = (Stmt.Evaluate) body.block().statements().get(1);
    assertEquals(type, body.meanings().typeOf(statement.expression()).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "f(1.f)              | true",
        "f(1)                | false",
        "f((char)1)          | false",
        "f(l)                | true",
        "f(g)                | false",
        "f(g + 1) + f(*l)    | false",
        "sizeof f(1.f)       | false",
        "s.barrier           | false",
      })
  void onlyCallsThatRunABarrierNeedACheck(String expression, boolean expected) {
    String source =
        """
        #define O __attribute__((overloadable)) int
        O f(int x) { return x; }
        O f(float x) { barrier(1); return 0; }
        O f(global const int *x) { return 0; }
        O f(local int *x) { barrier(1); return 0; }
        kernel void k(global int *g, local int *l) { struct { int barrier; } s; *g = %s; }
        """;
    assertEquals(expected, parse(source.formatted(expression)).needsCheck("k"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "void f() { barrier(1); x = = 1; }                        | cannot parse",
        "void f(a b c) { barrier(1); }                            | cannot parse",
        "void f() { asm volatile(\"bar\" \".sync 0;\"); }         | inline assembly",
        "void f() { __builtin_amdgcn_s_barrier(); }               | vendor's barrier",
        "void f() { barrier(1); f(); }                            | recursive",
        "void f() { ^{ barrier(1); }(); }                         | inside a block",
        "void (^f)(void) = ^{ barrier(1); };                      | inside a block",
        "void f() { enqueue_kernel(q, 0, r, ^{}); }               | enqueue_kernel",
        "void f() { const int c = 1; c++; barrier(1); }           | c is const",
        "void f() { barrier(); }                                  | does not take 0",
      })
  void whatCannotBeCheckedAffectsOnlyItsCallers(String helper, String problem) {
    Program program =
        parse(helper + "\nkernel void calls() { f(); }\nkernel void other() { barrier(1); }");
    InconclusiveException failure =
        assertThrows(InconclusiveException.class, () -> program.needsCheck("calls"));
    assertTrue(failure.problem().contains(problem), failure.getMessage());
    assertEquals(1, failure.position().line());
    assertTrue(program.needsCheck("other"));
  }

  @Test
  void codeWithoutBarriersNeedNotBeUnderstood() {
    String helper = "void f() { x = = 1; asm(\"membar.gl;\"); }";
    assertFalse(parse(helper + " kernel void k() { f(); }").needsCheck("k"));
    assertTrue(parse(helper + " kernel void k() { f(); barrier(1); }").needsCheck("k"));
  }

  private static Program parse(String text) {
    return Program.parse(Sources.run(text).tokens());
  }
}
