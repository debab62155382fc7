package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReduceCommandTest {
  private static final String KERNEL =
      """
      #include "sync.h"
      float twice(float x) { return 2 * x; }
      kernel void other(global int *out) { out[0] = 1; }
      kernel void k(global float *data, int n) {
        int gid = get_global_id(0);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (gid >= n) return;
        for (int i = 0; i < 2; i++) {
          data[gid] = twice(data[gid]);
          meet();
        }
      }
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }

  private Path spec(int n) throws IOException {
    write("sync.h", "void meet(void) { barrier(FENCE); }");
    write("kernel.cl", KERNEL);
    Files.write(folder.resolve("values.raw"), new byte[32]);
    return write(
        "spec.json",
        "{'kernel': 'k', 'global': 8, 'local': 4, 'options': '-DFENCE=CLK_GLOBAL_MEM_FENCE', 'args': [{'file': 'values.raw'}, "
            + n
            + "]}");
  }

  @Test
  void keepsTheBarrierAndItsCause() throws IOException {
    Path into = folder.resolve("small");
    Cli run = Cli.run("reduce", spec(6), "--into", into);
    assertEquals(0, run.code(), run.toString());
    assertEquals(
        """
        kernel void k(int n) {
            if (get_global_id(0) >= n)
                return;
            barrier(CLK_GLOBAL_MEM_FENCE);
        }
        """,
        Files.readString(into.resolve("kernel.cl")));
    assertFalse(Files.exists(into.resolve("data.bin")));
    assertEquals(0, Cli.run("test", into).code());
    assertEquals(KERNEL, Files.readString(folder.resolve("kernel.cl")));
  }

  @Test
  void leavesASelfContainedResultAtTheTimeLimit() throws IOException {
    Path into = folder.resolve("small");
    Cli run = Cli.run("reduce", spec(6), "--into", into, "--time-limit", "0.001");
    assertTrue(run.out().contains("stopped at the time limit"), run.toString());
    Files.delete(folder.resolve("values.raw"));
    Files.delete(folder.resolve("sync.h"));
    assertEquals(1, Cli.run("run", into.resolve("spec.json")).code());
  }

  @Test
  void keepsTheSameBuildError() throws IOException {
    write("sync.h", "void meet(void) {}");
    Path source =
        write("kernel.cl", KERNEL.replace("twice(data[gid])", "twice(data[gid]) + missing"));
    Cli run = Cli.run("reduce", source, "--into", folder.resolve("small"));
    assertTrue(run.out().contains("undeclared identifier 'missing'"), run.toString());
    assertEquals(
        "kernel void k(void) {\n    missing;\n}\n",
        Files.readString(folder.resolve("small/kernel.cl")));
  }

  @Test
  void overwritesNothingAndNeedsAFailure() throws IOException {
    Path spec = spec(8);
    assertTrue(
        Cli.run("reduce", spec, "--into", folder, "--force")
            .err()
            .contains("would overwrite the input"));
    Path into = folder.resolve("small");
    assertTrue(Cli.run("reduce", spec, "--into", into).err().contains("nothing to reduce"));
    assertFalse(Files.exists(into));
    Files.writeString(Files.createDirectory(into).resolve("kernel.cl"), "mine");
    assertTrue(Cli.run("reduce", spec, "--into", into).err().contains("--force"));
  }
}
