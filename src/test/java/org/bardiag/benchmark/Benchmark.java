package org.bardiag.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.bardiag.check.Workbench;
import org.bardiag.tools.Folders;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Tool;

/** {@code scripts/benchmark}: one table for each section. A missed target is a failure. */
public final class Benchmark {
  private enum Section {
    KERNELS("Kernel time"),
    START("Start-up"),
    BUILDS("Device builds for one run"),
    SOURCE("Long sources"),
    GROUPS("A million divergent groups"),
    LAUNCHES("Many small launches through `bardiag test`"),
    REDUCE("Reducing random kernels, once each and with cold caches"),
    OCLGRIND("Whole commands, beside Oclgrind");

    final String heading;

    Section(String heading) {
      this.heading = heading;
    }

    static Section named(String name) {
      return Stream.of(values())
          .filter(section -> section.toString().equals(name))
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException("the sections are " + List.of(values())));
    }

    MarkdownTable measure(Session session, Path scratch) throws IOException {
      return switch (this) {
        case KERNELS -> KernelTimes.overNative(session);
        case START -> Overheads.startUp(session);
        case BUILDS -> Overheads.builds(session);
        case SOURCE -> FrontEnd.measure(session, scratch);
        case GROUPS -> ManyGroups.measure(session, scratch);
        case LAUNCHES -> Overheads.manyLaunches(session, scratch);
        case REDUCE -> Reductions.measure(session, scratch);
        case OCLGRIND -> KernelTimes.besideOclgrind(session);
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private Benchmark() {}

  public static void main(String[] words) {
    new Tool("benchmark")
        .option("sections", "A,B", "some of " + List.of(Section.values()))
        .option("size", "small|large|huge", "only the launches of this size; huge is for GPUs")
        .option("repeats", "N", "how many times to take the best of (default 5)")
        .option("vote-everywhere", "", "time the kernels with the uniformity analysis off")
        .option("oclgrind-limit", "SECONDS", "when to cut Oclgrind off (default: at 100x)")
        .option("launcher", "FILE", "the bardiag command to time (default: this class path's)")
        .main(words, Benchmark::run);
  }

  private static boolean run(Tool tool) throws IOException {
    List<Section> sections =
        tool.has("sections")
            ? Stream.of(tool.text("sections", "").split(",")).map(Section::named).toList()
            : List.of(Section.values());
    Session session = new Session(tool);
    try (Workbench workbench = new Workbench(tool.settings())) {
      System.out.printf(
          "%s, %d CPU cores, Java %d. Best of %d alternating repeats, with warm caches.%n",
          workbench.describeDevice(),
          Runtime.getRuntime().availableProcessors(),
          Runtime.version().feature(),
          session.repeats());
    }
    for (Section section : sections) {
      System.err.println("measuring: " + section);
      Path scratch = Files.createTempDirectory("bardiag-benchmark");
      try {
        System.out.print("\n## " + section.heading + "\n\n" + section.measure(session, scratch));
      } finally {
        Folders.delete(scratch);
      }
    }
    return session.allTargetsMet();
  }
}
