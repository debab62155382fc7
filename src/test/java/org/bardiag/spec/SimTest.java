package org.bardiag.spec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.types.Signature;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimTest {
  private static final String START = "sim-test.cl # the program\nk\n8 1 1\n4 1 1\n";

  @TempDir Path folder;

  @BeforeEach
  void writeProgram() throws IOException {
    Files.writeString(
        folder.resolve("sim-test.cl"),
        """
        kernel void k(global float *a, global uint *b, global char *c, global double *d, global float3 *e,
                      global void *f, global ulong *g, global uchar *h) {}
        """);
  }

  private LaunchSpec read(String arguments) {
    return Fixtures.read(folder.resolve("a.sim"), START + arguments).get(0);
  }

  @Test
  void dumpsWhatOclgrindDumps() throws Exception {
    String arguments =
        """
        <size=512 range=0:0.1:12.7 dump>
        <size=12 hex dump> ff 0xDEADBEEF
          -1
        <size=4 range=-3:2:3 dump ro>
        <size=72 dump>1e-5 -0 .5 +123456.7 1234567 0.0001 1e100 100000 999999.5
        <size=16 fill=2.5 dump> # padding included
        <size=4 short dump>-7 7
        <size=8 dump> 18446744073709551615
        <size=2 hex fill=a dump>
        """;
    Files.writeString(folder.resolve("a.sim"), START + arguments);
    Process oclgrind =
        new ProcessBuilder("oclgrind-kernel", "a.sim")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String expected = new String(oclgrind.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    Signature signature =
        Fixtures.signature(
            "global float a, global uint b, global char c, global double d, global float3 e, global void f, global ulong g, global uchar h");
    LaunchSpec spec = read(arguments);
    LaunchSpec asJson = Fixtures.read(SpecWriter.write(spec, signature, folder)).get(0);
    for (LaunchSpec form : List.of(spec, asJson)) {
      List<Argument> bound = Binder.bind(form, signature, Fixtures.LIMITS).arguments();
      StringWriter actual = new StringWriter();
      for (int i = 0; i < bound.size(); i++) {
        spec.dumps(signature).get(i).print(Fixtures.bytes(bound.get(i)), new PrintWriter(actual));
      }
      assertEquals(expected, actual.toString());
    }
  }

  @Test
  void readsValuesLocalMemoryAndNull() {
    LaunchSpec spec =
        read(
            "# expect: divergent\n<size=4>5 <size=8 fill=3> <size=8 int> 1 2 <size=64> <null> <size=3 noinit>");
    BoundLaunch bound =
        Binder.bind(
            spec,
            Fixtures.signature("int n, int2 v, pair p, local pair t, global int z, global pair u"),
            Fixtures.LIMITS);
    assertEquals(
        List.of("05000000", "0300000003000000", "0100000002000000"),
        bound.arguments().subList(0, 3).stream().map(Fixtures::hex).toList());
    assertEquals(
        List.of(new Argument.Local(64), new Argument.Null()), bound.arguments().subList(3, 5));
    assertEquals("000000", Fixtures.hex(bound.arguments().get(5)));
    assertEquals(List.of(4L, 1L, 1L), bound.grid().local());
    assertEquals(Verdict.DIVERGENT, spec.expect());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      <size=4 fill=0>                         | add a value for "n"
      <size=4 fill=0> <size=4> 1 <size=4> 1   | remove the rest
      <size=4 fill=0> <size=4> 1 2            | more after the last
      <size=8> 1 <size=4> 1                   | expected 2 int value(s) for "a"
      <size=4> 1 2 <size=4> 1                 | too many values
      <size=4 fill=0                          | not closed
      <size=4 fil=0>                          | did you mean "fill"?
      <fill=0>                                | add size=BYTES
      <size=6 fill=0>                         | a multiple of 4
      <size=16 range=0:1:4>                   | END is included
      <size=16 range=0:0:4>                   | END is included
      <size=4 fill=x>                         | expected a number
      <size=4 fill=0 noinit>                  | cannot be combined
      <size=4 fill=0> <size=8> 1 2            | use size=4
      <size=4 fill=0> <size=4 dump> 1         | suits only __global
      """)
  void locatesErrors(String arguments, String message) {
    String actual =
        assertThrows(
                InputException.class,
                () ->
                    Binder.bind(
                        read(arguments),
                        Fixtures.signature("global int a, int n"),
                        Fixtures.LIMITS))
            .getMessage();
    assertTrue(actual.contains("a.sim:5:") && actual.contains(message), actual);
  }
}
