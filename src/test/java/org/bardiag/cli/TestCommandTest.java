package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  @BeforeEach
  void writeKernel() throws IOException {
    write(
        "kernel.cl",
        """
        kernel void k(global int *out, int n, int mode) {
          if (mode == 1) out[1L << 44] = 1;
          if (mode == 2) barrier(CLK_GLOBAL_MEM_FENCE);
          if (get_global_id(0) >= n) return;
          barrier(CLK_LOCAL_MEM_FENCE);
          out[get_global_id(0)] = 1;
        }
        """);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }

  private Path spec(String name, int n, int mode, String expect) throws IOException {
    return write(
        name,
        "{'source': '%s', 'global': 16, 'local': 8, 'args': [{'count': 16}, %d, %d], 'expect': '%s', 'sweep': {'local': false}}"
            .formatted(folder.resolve("kernel.cl"), n, mode, expect));
  }

  private static List<String> field(Cli run, String name) throws IOException {
    List<String> values = new ArrayList<>();
    JSON.readTree(run.out())
        .get("launches")
        .forEach(launch -> values.add(launch.get(name).asText()));
    return values;
  }

  @Test
  void meetsExpectationsAndShowsCoverage() throws IOException {
    spec("a/spec.json", 16, 0, "clean");
    spec("b/deep/x.spec.json", 13, 0, "divergent");
    write("c.sim", "kernel.cl k 16 1 1 8 1 1 <size=64 fill=0> <size=4> 8 <size=4> 0");
    write("other.json", "not a spec");
    Files.createSymbolicLink(folder.resolve("a/loop"), folder);
    Cli run = Cli.run("test", folder, folder.resolve("a"));
    assertEquals(
        """
        ok    a/spec.json
        ok    b/deep/x.spec.json: divergent, as expected
        ok    c.sim

        barrier coverage: 1 of 2 sites reached
          never reached: kernel.cl:3:18
        3 launches: 3 passed, 0 failed, 0 not checked
        """,
        run.out().replace(folder + "/", ""));
    assertEquals(0, run.code());
  }

  @Test
  void oneBadLaunchCostsOneResult() throws IOException {
    spec("a.spec.json", 16, 1, "clean");
    spec("b.spec.json", 16, 0, "clean");
    Cli crash = Cli.run("test", folder, "--format", "json");
    assertEquals(List.of("inconclusive", "clean"), field(crash, "verdict"));
    assertEquals(3, crash.code());

    spec("a.spec.json", 16, 0, "divergent");
    assertEquals(1, Cli.run("test", folder).code());

    write("a.spec.json", "{'globl': 1}");
    Cli bad = Cli.run("test", folder, "--format", "junit", "--jobs", 2);
    assertTrue(
        bad.out().contains("tests=\"2\" failures=\"0\" errors=\"1\"")
            && bad.err().contains("did you mean"),
        bad.toString());
    assertEquals(2, bad.code());
  }

  @Test
  void shardsCoverEveryLaunchOnce() throws IOException {
    write(
        "spec.json",
        "{'global': 16, 'local': 8, 'args': [{'count': 16}, 16, 0], 'launches': [{}, {}, {}]}");
    List<String> names = new ArrayList<>();
    for (String shard : List.of("1/2", "2/2")) {
      field(Cli.run("test", folder, "--shard", shard, "--format", "json"), "name")
          .forEach(name -> names.add(StringUtils.substringAfter(name, " ")));
    }
    assertEquals(List.of("[#1]", "[#3]", "[#2]"), names);
    assertEquals(3, Cli.run("test", folder, "--shard", "4/4").code());
  }

  @Test
  void refusesBadUsage() throws IOException {
    assertEquals(2, Cli.run("test", folder).code(), "no spec is not a pass");
    Path spec = spec("spec.json", 16, 0, "clean");
    assertEquals(2, Cli.run("test", folder, folder.resolve("absent")).code());
    assertEquals(2, Cli.run("test", folder, "--shard", "0/2").code());
    assertEquals(2, Cli.run("test", folder, "--jobs", "many").code());
    assertEquals(2, Cli.run("test", folder, "--output", spec).code());
  }

  @Test
  void aSweepFindsTheGuardAndGivesASpecThatRepeatsIt() throws IOException {
    Path spec = spec("spec.json", 16, 0, "clean");
    Cli run = Cli.run("run", spec, "--sweep", "--format", "json");
    assertEquals(List.of("clean", "divergent", "divergent"), field(run, "verdict"));
    assertEquals(1, run.code());
    Cli test = Cli.run("test", spec, "--sweep");
    assertEquals(1, test.code());
    assertEquals(1, StringUtils.countMatches(test.out(), "error: barrier"), test.out());
    assertEquals(
        2, StringUtils.countMatches(test.out(), "this spec repeats the launch"), test.out());

    JsonNode failing = JSON.readTree(run.out()).get("launches").get(1).get("spec");
    assertEquals(15, failing.get("args").get("n").asInt());
    assertEquals(1, Cli.run("run", write("elsewhere/spec.json", failing.toString())).code());
  }
}
