package org.bardiag.check;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bardiag.cache.Memo;
import org.bardiag.cache.Shelf;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
  private static final String SYNC = "barrier(CLK_LOCAL_MEM_FENCE);";
  private static final String GUARDED =
      "#include \"limit.h\"\n"
          + kernel("if (get_local_id(0) < LIMIT) " + SYNC + " out[get_local_id(0)] = LIMIT;");

  private static final List<String> activities = new CopyOnWriteArrayList<>();
  private static Checker checker;

  private Path folder;

  @BeforeAll
  static void open() {
    checker = new Checker(CheckSettings.DEFAULT.withProgress(activities::add));
  }

  @AfterAll
  static void close() {
    checker.close();
  }

  @BeforeEach
  void makeFolder(@TempDir Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.resolve("my kernels"));
    activities.clear();
  }

  @Test
  void buildsOnceAndNeverServesAStaleHeader() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("inc")).resolve("limit.h"), "#define LIMIT 9");
    LaunchSpec spec = spec(GUARDED, "-Iinc");
    assertEquals(Verdict.CLEAN, verdict(spec));
    assertEquals(Verdict.CLEAN, verdict(spec));
    assertEquals(1, count("building"));
    assertEquals(1, count("reading " + folder));

    Files.writeString(folder.resolve("inc/limit.h"), "#define LIMIT 3");
    assertEquals(Verdict.DIVERGENT, verdict(spec));

    Files.writeString(folder.resolve("limit.h"), "#define LIMIT 9");
    assertEquals(Verdict.CLEAN, verdict(spec));

    String changed = GUARDED.replace("< LIMIT", "< 1");
    assertEquals(
        Verdict.DIVERGENT, verdict(spec.withSource(new SourceFile(spec.source(), changed))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pair pair = {zero, N}; int n = pair.b;",
        "const pair one = {zero, 1}, pair[] = {one, {zero, N}}; int n = pair[1].b;",
        "pair pair = {zero, 1}, other = {pair.a, N}; int n = other.b;",
        "int n; for (pair pair = {zero, N}; !pair.a++; ) { " + SYNC + " n = pair.b; }"
      })
  void aVariableMayBeNamedLikeItsType(String declarations) throws IOException {
    String body =
        "if (get_local_id(0) > 99) return; int zero = out[0]; "
            + (declarations + " if (get_local_id(0) < n) " + SYNC);
    String source = "typedef struct { int a, b; } pair;\n" + kernel(body);
    assertEquals(Verdict.CLEAN, verdict(spec(source, "-DN=9")));
    assertEquals(Verdict.DIVERGENT, verdict(spec(source, "-DN=3")));
  }

  @Test
  void noticesThatATestedHeaderIsGone() throws IOException {
    Path flag = Files.writeString(folder.resolve("flag.h"), "");
    String body = "\n#if !__has_include(\"flag.h\")\nif (get_local_id(0))\n#endif\n" + SYNC;
    LaunchSpec spec = spec(kernel(body), "");
    assertEquals(Verdict.CLEAN, verdict(spec));
    Files.delete(flag);
    assertEquals(Verdict.DIVERGENT, verdict(spec));
  }

  @Test
  void aMemoGivesTheSameReportWithoutReadingTheSource() throws IOException {
    Files.writeString(folder.resolve("limit.h"), "#define LIMIT 3");
    LaunchSpec spec = spec(GUARDED, "");
    Shelf shelf = new Shelf(folder.resolve("cache"));
    LaunchReport first = checker.check(spec, Memo.about("k", shelf)).report();
    Files.delete(folder.resolve("limit.h"));
    LaunchReport second = checker.check(spec, Memo.about("k", shelf)).report();

    assertEquals(Verdict.DIVERGENT, second.verdict());
    assertEquals(first.findings(), second.findings());
    assertEquals(first.barriers(), second.barriers());
  }

  @Test
  void expectedProgramsServeOnlyTheirOwnText() throws IOException {
    LaunchSpec divergent = spec(kernel("if (get_local_id(0)) " + SYNC), "");
    List<Generated> programs;
    try (Checker earlier = new Checker(CheckSettings.DEFAULT)) {
      earlier.check(divergent.withSource(new SourceFile(divergent.source(), kernel(SYNC))));
      earlier.check(divergent);
      programs = earlier.firstPrograms();
    }
    try (Checker later = new Checker(CheckSettings.DEFAULT)) {
      later.expect(new Generated("does not build", List.of()));
      programs.forEach(later::expect);
      assertEquals(Verdict.DIVERGENT, later.check(divergent).report().verdict());
      assertEquals(programs.subList(1, 2), later.firstPrograms());
    }
  }

  @Test
  void keepsBuffersUntilTheNextLaunch() throws IOException {
    Files.writeString(folder.resolve("limit.h"), "#define LIMIT 9");
    LaunchSpec spec = spec(GUARDED, "");
    CheckResult result = checker.check(spec);

    assertArrayEquals(
        new byte[] {9, 0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0},
        result.buffer("out").readAll().array());
    checker.check(spec);
    assertThrows(IllegalStateException.class, () -> result.buffer("out").readAll());
  }

  @Test
  void aBuildErrorShowsTheDevicesLogAtTheUsersLines() throws IOException {
    Files.writeString(folder.resolve("limit.h"), "\nint f(void) { return missing; }");
    String log = refusal(spec(GUARDED, "'-DLIMIT=(1 + absent)'"));

    assertTrue(log.contains("CL_BUILD_PROGRAM_FAILURE"), log);
    assertTrue(log.contains(folder.resolve("limit.h") + ":2:22"), log);
    assertTrue(log.contains(folder.resolve("kernel.cl") + ":2:"), log);
    assertTrue(log.contains("absent"), log);
  }

  @Test
  void whatWeCannotReadIsJudgedByTheDevice() throws IOException {
    for (String source : List.of("\n" + kernel(SYNC + " if ("), "\n#error no\n", "\nkernel k;")) {
      String log = refusal(spec(source, ""));
      assertTrue(log.contains("does not build on"), log);
      assertTrue(log.contains(folder.resolve("kernel.cl") + ":2:"), log);
    }
  }

  @Test
  void aSourceThatOnlyWeRefuseIsOurFault() throws IOException {
    String recursive = "void f(int n) { if (n) f(n - 1); " + SYNC + "}\n" + kernel("f(out[0]);");
    LaunchReport report = checker.check(spec(recursive, "")).report();

    assertEquals(Verdict.INCONCLUSIVE, report.verdict());
    assertTrue(report.reason().contains("kernel.cl:1:"), report.reason());
    assertTrue(report.reason().contains("bardiag's fault"), report.reason());
  }

  @Test
  void noDriverGetsASourceOverOurLimits() throws IOException {
    assertTrue(refusal(spec("#include \"kernel.cl\"\n", "")).contains("limit"));
    assertEquals(0, count("building"));
  }

  @Test
  void werrorConcernsTheUsersCodeAlone() throws IOException {
    assertEquals(Verdict.CLEAN, verdict(spec(kernel("if (out[0]) return;" + SYNC), "-Werror")));
    assertTrue(refusal(spec(kernel("out[0] == 1;" + SYNC), "-Werror")).contains("unused"));
  }

  @Test
  void aBadOptionIsBadInput() throws IOException {
    assertTrue(refusal(spec(kernel(SYNC), "-frobnicate")).contains("CL_INVALID_BUILD_OPTIONS"));
  }

  @Test
  void aCrashCostsOneResultEvenWithoutBarriers() throws IOException {
    LaunchReport crash = checker.check(spec(kernel("out[-(long) out / 4 + 1] = 1;"), "")).report();

    assertEquals(Verdict.INCONCLUSIVE, crash.verdict());
    assertEquals("k", crash.kernel());
    assertTrue(crash.reason().contains("SIGSEGV"), crash.reason());
    assertEquals(Verdict.CLEAN, verdict(spec(kernel(SYNC), "")));
  }

  @Test
  void aStrayWriteDoesNotCostTheNextResult() throws IOException {
    // This spoils the allocator's record of the buffer, which matters only when that is freed.
    checker.check(spec(kernel("out[-1 - (int) get_local_id(0)] = -1;"), ""));

    assertEquals(Verdict.CLEAN, verdict(spec(kernel(SYNC), "")));
  }

  @Test
  void aKernelMayUseAllLocalMemoryAndNoMore() throws IOException {
    long ints = checker.device().localMemoryBytes() / 4;
    String source =
        kernel(
            "local int all[N]; size_t i = get_local_id(0); all[N - 1 - i] = i; if (i == 3) return;"
                + SYNC
                + "out[i] = all[out[i]];");

    LaunchReport report = checker.check(spec(source, "-DN=" + ints)).report();
    assertEquals(Verdict.DIVERGENT, report.verdict(), report.reason());
    assertEquals(3, report.barriers().get(0).hits());
    assertTrue(refusal(spec(source, "-DN=" + (ints + 1024))).contains("local memory"));
  }

  @Test
  void aMisalignedPartOfABufferIsBadInput() throws IOException {
    Files.writeString(
        folder.resolve("kernel.cl"), "kernel void k(global int *a, global int *b) {}");
    String args = "\"a\": {\"share\": \"b\", \"offset\": 1}, \"b\": {\"count\": 4}";

    assertTrue(refusal(launch("", args)).contains("argument \"a\""));
  }

  @Test
  void compareTellsWhetherTheOriginalAgrees() throws IOException {
    String source = kernel(SYNC + "out[get_local_id(0)] = get_local_id(0) == 2 && ORIGINAL;");
    try (Checker comparing = new Checker(CheckSettings.DEFAULT.withCompare(true))) {
      LaunchReport same = comparing.check(spec(source, "-DORIGINAL=1")).report();
      assertEquals(Verdict.CLEAN, same.verdict());
      assertTrue(same.notes().get(0).contains("left the same buffers"));

      // The two forms differ in the name of the function that holds the code.
      String original = "'-DORIGINAL=(sizeof(__func__) == 2)'";
      LaunchReport other = comparing.check(spec(source, original)).report();
      assertEquals(Verdict.INCONCLUSIVE, other.verdict());
      assertTrue(
          other.reason().contains("'out': 1 of 16 bytes, the first in element 2"), other.reason());
      assertFalse(other.barriers().isEmpty());

      String crashing = kernel(SYNC + "out[ORIGINAL ? -(long) out / 4 + 1 : 0] = 1;");
      String reason = comparing.check(spec(crashing, original)).report().reason();
      assertTrue(reason.contains("while running the uninstrumented kernel 'k'"), reason);
    }
  }

  private static String kernel(String body) {
    return "kernel void k(global int *out) {" + body + "}\n";
  }

  private LaunchSpec spec(String source, String options) throws IOException {
    Files.writeString(folder.resolve("kernel.cl"), source);
    return launch(options, "\"out\": {\"count\": 4}");
  }

  private LaunchSpec launch(String options, String args) throws IOException {
    String json = "{\"global\": [4], \"local\": [4], \"options\": \"%s\", \"args\": {%s}}";
    Path file = Files.writeString(folder.resolve("spec.json"), json.formatted(options, args));
    return Specs.read(file).get(0);
  }

  private static Verdict verdict(LaunchSpec spec) {
    return checker.check(spec).report().verdict();
  }

  private static String refusal(LaunchSpec spec) {
    return assertThrows(InputException.class, () -> checker.check(spec)).getMessage();
  }

  private static long count(String start) {
    return activities.stream().filter(activity -> activity.startsWith(start)).count();
  }
}
