package org.bardiag.benchmark;

import static org.bardiag.benchmark.Session.time;
import static org.bardiag.benchmark.Session.times;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Workbench;
import org.bardiag.device.Build;
import org.bardiag.device.DeviceSelector;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.SourceFile;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Subprocess;

/** The section on preprocessing, parsing and rewriting long sources. */
public final class FrontEnd {
  private static final int HELPERS_FOR_EACH_KERNEL = 20;
  private static final String MACROS =
      """
      #define SYNC() barrier(CLK_LOCAL_MEM_FENCE)
      #define MIX(a, b) (rotate((uint)(a), 5u) ^ ((b) * 2654435761u))
      """;
  private static final String HELPER =
      """
      uint stage%1$d(__global const uint *in, __local uint *tile, uint value, int n)
      {
          const int l = get_local_id(0);
          uint history[4] = { value, %1$du };
          for (int i = 0; i < n; i++) {
              switch ((value + i) & 3) {
              case 0:
                  value = MIX(value, in[l + i]);
                  break;
              default:
                  value += history[i & 3] > 7u ? 1u : value >> 3;
              }
              history[i & 3] = value;
          }
          if (in[l] == %1$du) return value;
          tile[l] = value;
          SYNC();
          value = MIX(value, tile[l ^ 1]);
          SYNC();
          return value + history[l & 3];
      }
      """;

  private FrontEnd() {}

  /** Prints the seconds that a new JVM, as a user's would be, takes to instrument a file. */
  public static void main(String[] words) {
    CheckSettings settings = CheckSettings.DEFAULT.withDevice(DeviceSelector.parse(words[1]));
    try (Workbench workbench = new Workbench(settings)) {
      workbench.info();
      long start = System.nanoTime();
      Workbench.instrumentAll(
          workbench.parse(SourceFile.read(Path.of(words[0])), BuildOptions.NONE));
      System.out.println("\n" + (System.nanoTime() - start) / 1e9);
    }
  }

  static MarkdownTable measure(Session session, Path scratch) throws IOException {
    MarkdownTable table =
        new MarkdownTable("Lines", "Preprocess, parse and rewrite", "Device's build", "Target");
    try (Workbench workbench = new Workbench(session.tool.settings())) {
      Path small = Files.writeString(scratch.resolve("small.cl"), source(5_000));
      Path large = Files.writeString(scratch.resolve("large.cl"), source(50_000));
      String device = "" + workbench.info().index();
      double[] ours =
          session.best(() -> instrument(small, device), () -> instrument(large, device));
      double smallBuild = build(workbench, small);
      double largeBuild = build(workbench, large);
      double growth = ours[1] / ours[0];
      table.add("5,000", time(ours[0]), time(smallBuild), "");
      table.add(
          "50,000",
          time(ours[1]),
          time(largeBuild),
          session.target("less than the build", ours[1] < largeBuild));
      table.add(
          "Growth",
          times(growth),
          times(largeBuild / smallBuild),
          session.target("at most 12x", growth <= 12));
    }
    return table;
  }

  private static double instrument(Path file, String device) throws IOException {
    String output =
        Subprocess.run(Subprocess.java(FrontEnd.class, file.toString(), device), Session.LIMIT)
            .expecting(0)
            .output()
            .strip();
    return Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
  }

  /** The time to build the original, changed a little so that no cache has it. */
  private static double build(Workbench workbench, Path file) throws IOException {
    String novelty = "__constant long novelty = " + System.nanoTime() + ";\n";
    SourceFile source = new SourceFile(file, novelty + Files.readString(file));
    long start = System.nanoTime();
    Build build = workbench.buildOriginal(source, BuildOptions.NONE);
    if (!build.succeeded()) {
      throw new IOException("the long source does not build:\n" + build.log());
    }
    return (System.nanoTime() - start) / 1e9;
  }

  /** Kernels that each call helpers of their own, all of which have barriers to rewrite. */
  private static String source(int lines) {
    StringBuilder text = new StringBuilder(MACROS);
    StringBuilder calls = new StringBuilder();
    long helpers = lines / (HELPER.lines().count() + 1);
    for (int i = 1; i <= helpers; i++) {
      text.append(HELPER.formatted(i));
      calls.append("    out[get_global_id(0)] += stage" + i + "(in, tile, n, n);\n");
      if (i % HELPERS_FOR_EACH_KERNEL == 0 || i == helpers) {
        text.append("__kernel void k" + i + "(__global const uint *in, __global uint *out,")
            .append(" __local uint *tile, int n) {\n" + calls + "}\n");
        calls.setLength(0);
      }
    }
    return text.toString();
  }
}
