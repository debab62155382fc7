package org.bardiag.corpus;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.bardiag.analysis.Program;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Workbench;
import org.bardiag.corpus.Result.Status;
import org.bardiag.device.Build;
import org.bardiag.source.LocatedException;
import org.bardiag.tools.Jobs;
import org.bardiag.tools.MarkdownTable;
import org.bardiag.tools.Tool;

/** {@code scripts/corpus}: every file that builds must also build once it is instrumented. */
public final class Corpus {
  private record Entry(DebianPackage owner, Path file, String name) {}

  private final Tool tool;
  private final Path packages;
  private final Path resultsFile;
  private final Map<String, Result> results = new ConcurrentHashMap<>();

  private Corpus(Tool tool) {
    this.tool = tool;
    packages = Path.of(tool.text("packages", "target/corpus")).toAbsolutePath();
    resultsFile = Path.of(tool.text("results", "target/corpus.tsv")).toAbsolutePath();
  }

  public static void main(String[] words) {
    new Tool("corpus")
        .option("packages", "DIR", "where packages are, or get, unpacked (default target/corpus)")
        .option("package", "NAME", "only the packages whose names contain this")
        .option("sample", "N", "only N files of each package, always the same ones")
        .option("results", "FILE", "gets a line for each file (default target/corpus.tsv)")
        .option("resume", "", "try only the files that failed or are not in the results file")
        .main(words, tool -> new Corpus(tool).run());
  }

  private boolean run() throws IOException {
    List<Entry> all = new ArrayList<>();
    List<Entry> chosen = new ArrayList<>();
    for (DebianPackage owner : DebianPackage.values()) {
      if (owner.toString().contains(tool.text("package", ""))) {
        List<Entry> entries =
            owner.files(packages).stream()
                .map(file -> new Entry(owner, file, packages.relativize(file).toString()))
                .toList();
        all.addAll(entries);
        chosen.addAll(choose(entries));
      }
    }
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException("these options leave no file to build");
    }
    loadResults();
    chosen.removeIf(entry -> results.containsKey(entry.name) && !is(entry, Status.FAILED));
    CheckSettings settings = tool.settings().withKernelOutput(OutputStream.nullOutputStream());
    try (Workbench workbench = new Workbench(settings)) {
      System.out.println("Device: " + workbench.describeDevice() + "\n");
    }
    Jobs.run(chosen, tool.jobs(), () -> new Workbench(settings), this::tryAndRecord);
    print(all);
    return count(all, Status.FAILED) == 0;
  }

  /** Shuffled, so that a sample, or a run that is cut short, is a fair one. */
  private List<Entry> choose(List<Entry> entries) {
    List<Entry> wanted = new ArrayList<>(entries);
    wanted.removeIf(entry -> !tool.only().test(entry.name));
    Collections.shuffle(wanted, new Random(0));
    return wanted.subList(0, Math.min(wanted.size(), tool.number("sample", Integer.MAX_VALUE)));
  }

  private void loadResults() throws IOException {
    Files.createDirectories(resultsFile.getParent());
    List<String> lines = Files.exists(resultsFile) ? Files.readAllLines(resultsFile) : List.of();
    // Parsed in any case, so that some other kind of file is never overwritten.
    List<Result> earlier = lines.stream().map(Result::parse).toList();
    if (tool.has("resume")) {
      earlier.forEach(result -> results.put(result.file(), result));
    } else {
      Files.deleteIfExists(resultsFile);
    }
  }

  private Result tryAndRecord(Workbench workbench, Entry entry) {
    try {
      Result result = tryFile(workbench, entry);
      synchronized (this) {
        results.put(entry.name, result);
        Files.writeString(
            resultsFile, result + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      }
      return result;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Builds are slow, so the original is built only to see whose fault a failure is. */
  private Result tryFile(Workbench workbench, Entry entry) throws IOException {
    Unit unit;
    try {
      unit = entry.owner.unit(entry.file, packages);
    } catch (LocatedException e) {
      return new Result(entry.name, Status.ORIGINAL_FAILS, e.getMessage());
    }
    String ourError;
    try {
      Program program = workbench.parse(unit.source(), unit.options());
      String source = Workbench.instrumentAll(program);
      List<String> flags = unit.options().compilerFlags();
      Optional<String> error = errorOf(() -> workbench.build(source, flags, entry.name));
      if (error.isEmpty()) {
        boolean barriers = program.kernelNames().stream().anyMatch(program::needsCheck);
        return new Result(entry.name, barriers ? Status.BUILT_WITH_BARRIERS : Status.BUILT, "");
      }
      ourError = error.get();
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      ourError = e instanceof LocatedException ? e.getMessage() : e + " at " + e.getStackTrace()[0];
    }
    return errorOf(() -> workbench.buildOriginal(unit.source(), unit.options()))
        .map(error -> new Result(entry.name, Status.ORIGINAL_FAILS, error))
        .orElse(new Result(entry.name, Status.FAILED, ourError));
  }

  private static Optional<String> errorOf(Supplier<Build> building) {
    try {
      Build build = building.get();
      if (build.succeeded()) {
        return Optional.empty();
      }
      return build
          .log()
          .lines()
          .filter(line -> line.matches("(?i).*(error:|cannot find).*"))
          .findFirst()
          .or(() -> Optional.of(build.status()));
    } catch (LocatedException e) {
      return Optional.of(e.getMessage());
    }
  }

  private void print(List<Entry> all) {
    all.stream()
        .filter(entry -> is(entry, Status.FAILED) || is(entry, Status.ORIGINAL_FAILS))
        .forEach(entry -> System.out.println(results.get(entry.name)));
    MarkdownTable table =
        new MarkdownTable(
            "Package",
            "Files",
            "Not tried",
            "Original does not build",
            "Instrumented and built",
            "Of those, with barriers",
            "Failed");
    for (DebianPackage owner : all.stream().map(Entry::owner).distinct().toList()) {
      addRow(table, owner.toString(), all.stream().filter(e -> e.owner == owner).toList());
    }
    addRow(table, "All", all);
    System.out.println("\n" + table);
  }

  private void addRow(MarkdownTable table, String name, List<Entry> entries) {
    long barriers = count(entries, Status.BUILT_WITH_BARRIERS);
    table.add(
        name,
        entries.size(),
        entries.stream().filter(entry -> !results.containsKey(entry.name)).count(),
        count(entries, Status.ORIGINAL_FAILS),
        count(entries, Status.BUILT) + barriers,
        barriers,
        count(entries, Status.FAILED));
  }

  private long count(List<Entry> entries, Status status) {
    return entries.stream().filter(entry -> is(entry, status)).count();
  }

  private boolean is(Entry entry, Status status) {
    return results.containsKey(entry.name) && results.get(entry.name).status() == status;
  }
}
