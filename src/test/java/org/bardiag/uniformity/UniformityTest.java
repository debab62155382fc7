package org.bardiag.uniformity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Program;
import org.bardiag.flow.Lowering;
import org.bardiag.flow.Routine;
import org.bardiag.flow.Step;
import org.bardiag.preprocess.Sources;
import org.bardiag.syntax.Span;
import org.junit.jupiter.api.Test;

class UniformityTest {
  private final Map<Integer, String> found = new TreeMap<>();
  private Program program;

  @Test
  void findsWhatTheCommentsSay() throws Exception {
    String text = Files.readString(Path.of(getClass().getResource("expectations.cl").toURI()));
    program = Program.parse(Sources.run(text).tokens());
    for (String name : program.kernelNames()) {
      Map<Function, Routine> routines = Lowering.lowerAll(program.unit(), program.kernel(name));
      Checks checks = KernelAnalysis.analyse(program.kernel(name), routines, false, false);
      routines.forEach((function, routine) -> note(routine.steps(), function, checks));
      checks.watches().forEach(watched -> note(watched.watch().read().span(), "watch"));
    }
    Map<Integer, String> expected = new TreeMap<>();
    List<String> lines = text.lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      expected.put(line, StringUtils.substringAfter(lines.get(line - 1), "// "));
    }
    expected.values().removeIf(String::isEmpty);
    assertEquals(expected, found);
  }

  @Test
  void aSharedBufferMayBeWrittenThroughAnotherArgument() {
    String text = "kernel void k(global const int *in, global int *out) { if (*in) barrier(1); }";
    program = Program.parse(Sources.run(text).tokens());
    Function kernel = program.kernel("k");
    Map<Function, Routine> routines = Lowering.lowerAll(program.unit(), kernel);
    assertEquals(0, KernelAnalysis.analyse(kernel, routines, false, false).watches().size());
    assertEquals(1, KernelAnalysis.analyse(kernel, routines, true, false).watches().size());
  }

  private void note(List<Step> steps, Function owner, Checks checks) {
    for (Step step : steps) {
      if (step instanceof Step.Scope scope) {
        note(scope.inner(), owner, checks);
      } else if (step instanceof Step.Loop loop) {
        note(loop.hints(), checks.votes(loop) ? "vote" : "no-vote");
        note(loop.inner(), owner, checks);
      } else if (step instanceof Step.Sync site) {
        String vote = checks.votes(site, owner) ? "vote" : "no-vote";
        note(site.call().span(), checks.compares(site) ? "compare" : vote);
      }
    }
  }

  private void note(Span span, String fact) {
    found.put(program.unit().position(span).line(), fact);
  }
}
