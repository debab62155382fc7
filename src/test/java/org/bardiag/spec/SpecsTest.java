package org.bardiag.spec;

import static org.bardiag.spec.Fixtures.LIMITS;
import static org.bardiag.spec.Fixtures.bind;
import static org.bardiag.spec.Fixtures.hex;
import static org.bardiag.spec.Fixtures.read;
import static org.bardiag.spec.Fixtures.signature;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.types.Signature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecsTest {
  private static final Signature COUNT = signature("int count");

  private static void assertRefused(String message, Executable action) {
    String actual = assertThrows(InputException.class, action).getMessage();
    assertTrue(actual.contains(message), actual);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ` `                                                | spec.json:1:1: the file is empty
      []                                                 | expected an object
      {'global': [4], 'args': [1],}                      | spec.json:1:29: not valid JSON: remove the comma
      {'global': [4] 'args': [1]}                        | spec.json:1:16: not valid JSON
      {'global': [4], // size                            | JSON has no comments
      {'global': [4                                      | ends too early
      {'global': [4], 'args': [1]} {}                    | more after the end
      {'global': [4], 'global': [4]}                     | spec.json:1:17: "global": this key is given twice
      {'globl': [4], 'args': [1]}                        | spec.json:1:2: "globl": unknown key; did you mean "global"?
      {'global': [4], 'args': [1], 'local_size': [4]}    | did you mean "local"?
      {'args': [1]}                                      | "global" is missing
      {'global': null, 'args': [1]}                      | "global": expected an array
      {'global': [4], 'args': [1], 'format': 2}          | format 1 only
      {'global': [4], 'args': [1], 'expect': 'diverge'}  | did you mean "divergent"?
      {'global': [4], 'args': [1], 'options': '-D'}      | "options": the build option -D needs a value
      {'global': [4], 'args': {}}                        | also needs "count"; add "count": 64
      {'global': [4], 'args': {'cont': 1}}               | no parameter "cont"; did you mean "count"?
      {'global': [4], 'args': {'count': 1, 'm': 1}}      | no parameter "m"; remove it
      {'global': [4], 'args': [1, 2]}                    | "args[1]": kernel k takes 1 argument(s) (count), not 2
      {'global': [0], 'args': [1]}                       | "global[0]": 0 is out of range
      {'global': [1, 1, 1, 1], 'args': [1]}              | give 1 to 3 sizes
      {'global': [4e9, 4e9, 4e9], 'args': [1]}           | overflows
      {'global': [8], 'offset': [9223372036854775800], 'args': [1]} | overflows
      {'global': [100], 'local': [64], 'args': [1]}      | round it up to 128
      {'global': [512], 'local': [512], 'args': [1]}     | the device's 256 work-items
      {'global': [1, 1, 128], 'local': [1, 1, 128], 'args': [1]} | largest local size
      {'global': [4, 4], 'local': [4], 'args': [1]}      | "local": has 1 dimension(s)
      {'launches': []}                                   | no launch to check
      {'global': 1, 'args': [1], 'launches': [{'name': 'a'}, {'name': 'a'}]} | rename one
      {'global': 1, 'args': [1], 'matrix': {'-DN': [1]}} | without -D
      {'global': 1, 'args': [1], 'sweep': {'local': 4}}  | "sweep.local": expected an array
      """)
  void namesThePlaceAndTheRemedy(String spec, String message) {
    assertRefused(message, () -> bind(spec, COUNT));
  }

  @Test
  void appliesDefaultsAndResolvesPathsFromTheSpec() {
    LaunchSpec spec =
        read(
                Path.of("dir/spec.json"),
                "\uFEFF{\r\n'$schema': 'x', 'global': 4, 'args': [1], 'options': '-Iinc'}")
            .get(0);
    assertEquals(Path.of("dir/kernel.cl"), spec.source());
    assertEquals(List.of(Path.of("dir/inc")), spec.options().includeDirectories());
    assertEquals(Verdict.CLEAN, spec.expect());
    assertEquals("only", spec.kernelAmong(List.of("only")));
    assertRefused("several kernels", () -> spec.kernelAmong(List.of("a", "b")));
    assertRefused(
        "did you mean \"scan\"", () -> spec.withKernel("scna").kernelAmong(List.of("scan")));
    assertRefused("dir/spec.json:1:1: there is no kernel source", spec::readSource);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [1024]       | [64]
      [1000]       | [50]
      [7]          | [7]
      [67]         | [67]
      [1009]       | [1]
      [640, 480]   | [8, 8]
      [1024, 2]    | [32, 2]
      [16, 16, 16] | [4, 4, 4]
      [256, 1, 1]  | [64, 1, 1]
      """)
  void choosesALocalSizeAndSaysSo(String global, String local) {
    BoundLaunch launch = bind("{'global': " + global + ", 'args': [1]}", COUNT);
    assertEquals(local, launch.grid().local().toString());
    assertTrue(launch.notes().get(0).contains(local));
  }

  @Test
  void heedsTheRequiredLocalSize() {
    Signature required = signature("int n", 8L, 2L, 1L);
    assertEquals(
        List.of(8L, 2L), bind("{'global': [16, 4], 'args': [1]}", required).grid().local());
    assertRefused(
        "use [8, 2]", () -> bind("{'global': [16, 4], 'local': [4, 4], 'args': [1]}", required));
    assertRefused("too few dimensions", () -> bind("{'global': [16], 'args': [1]}", required));
  }

  @Test
  void allowsRaggedGroupsWhereTheDeviceDoes() {
    Limits ragged = new Limits(256, LIMITS.maxItemSizes(), 1, 1, 1, true);
    assertFalse(
        Binder.bind(read("{'global': 100, 'local': 64, 'args': [1]}").get(0), COUNT, ragged)
            .grid()
            .isUniform());
  }

  @Test
  void expandsLaunchesAndMatrices() {
    List<LaunchSpec> specs =
        read(
            """
        {'global': [64], 'local': ['$T'], 'options': '-DA', 'args': {'a': 1, 'b': '$T'},
         'matrix': {'T': [8, 16], 'F': [null, 'x y']},
         'launches': [{}, {'name': 'two', 'args': {'a': 2}, 'options': '-DB', 'expect': 'divergent'}]}""");
    assertEquals(8, specs.size());
    assertEquals("spec.json [#1 -DT=8 -UF]", specs.get(0).name());
    LaunchSpec last = specs.get(7);
    assertEquals("spec.json [two -DT=16 -DF=x y]", last.name());
    assertEquals(List.of("-DA", "-DB", "-DT=16", "-DF=x y"), last.options().macros());
    assertEquals(Verdict.DIVERGENT, last.expect());
    BoundLaunch bound = Binder.bind(last, signature("char a, char b"), LIMITS);
    assertEquals(List.of(16L), bound.grid().local());
    assertEquals(List.of("02", "10"), bound.arguments().stream().map(Fixtures::hex).toList());
  }

  @Test
  void refusesInputPastTheLimits() {
    assertRefused("nested deeper", () -> read("[".repeat(100_000)));
    assertRefused(
        "limit of 1000000 values", () -> read("[" + "[],".repeat(JsonReader.MAX_NODES) + "0]"));
    assertRefused("too long", () -> read("[" + "1".repeat(5000) + "]"));
    String values = "[" + "1,".repeat(99) + "1]";
    assertRefused(
        "limit of 100000 launches",
        () -> read("{'matrix': {'A': %s, 'B': %s, 'C': %s}}".formatted(values, values, values)));
  }

  @Test
  void takesLongInlineArraysAndLocatesErrorsInThem() {
    String start = "{'global': 1, 'args': [[" + "7,\n".repeat(1_200_000);
    assertEquals(
        "07".repeat(1_200_001),
        hex(bind(start + "7]]}", signature("global char x")).arguments().get(0)));
    assertRefused(
        "spec.json:1200001:1: \"args[0][1200000]\"",
        () -> bind(start + "700]]}", signature("global char x")));
  }

  @Test
  void writesASpecThatMeansTheSameElsewhere() {
    Signature signature = signature("global float a, float b, global int c");
    LaunchSpec spec =
        read(
                Path.of("in/spec.json"),
                "{'global': [8], 'offset': [2], 'options': '-I inc -DX', 'args': [{'file': 'a.bin'}, NaN, [1, 2]]}")
            .get(0);
    assertEquals(
        """
        {
          "source": "../in/kernel.cl",
          "kernel": "k",
          "global": [8],
          "offset": [2],
          "options": "-DX -I ../in/inc",
          "args": {
            "a": {"file": "../in/a.bin"},
            "b": "NaN",
            "c": [1, 2]
          },
          "expect": "clean"
        }
        """,
        SpecWriter.write(spec, signature, Path.of("out")));
  }

  @Test
  void theStartingSpecBindsForEveryKindOfParameter() {
    Signature signature =
        signature(
            "global float3 a, constant double16 b, local int c, global void d, int width, int height,"
                + " int offset, half2 e, nest f, image3d_t g, sampler_t h, global unknown i",
            16L,
            4L,
            1L);
    LaunchSpec starter =
        StarterSpec.of(Path.of("kernel.cl"), BuildOptions.NONE, signature, List.of());
    BoundLaunch bound = bind(SpecWriter.write(starter, signature, Path.of("")), signature);
    assertEquals(List.of(16L, 4L), bound.grid().local());
    assertEquals(
        List.of("08000000", "08000000", "00000000"),
        bound.arguments().subList(4, 7).stream().map(Fixtures::hex).toList());
  }
}
