package org.bardiag.exec;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bardiag.cache.Shelf;
import org.bardiag.check.Checker;
import org.bardiag.device.Wire;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;
import org.bardiag.syntax.TranslationUnit;

/** The OpenCL programs of one process, kept up to date from the layer's messages. */
final class Programs {
  private static final Recipe NO_SOURCE =
      new Recipe.Unknown("its program has no source, as when it is made from SPIR-V or other IL");

  private final Map<Long, Recipe> recipes = new HashMap<>();
  private final Map<Long, Recipe> beforeBuild = new HashMap<>();
  private final Checkers checkers;
  private final Workspace workspace;
  private final BinaryIndex binaries;
  private final Shelf shelf;
  private final PyopenclCache pyopencl;

  Programs(
      Checkers checkers, Workspace workspace, BinaryIndex binaries, Shelf shelf, Path hostCaches) {
    this.shelf = shelf;
    this.checkers = checkers;
    this.workspace = workspace;
    this.binaries = binaries;
    pyopencl = new PyopenclCache(hostCaches);
  }

  Recipe recipe(long program) {
    return recipes.getOrDefault(program, NO_SOURCE);
  }

  /** Reads a {@code clBuildProgram} or a {@code clCompileProgram} that the driver is starting. */
  void building(Wire wire) throws IOException {
    long program = wire.getLong();
    beforeBuild.put(program, recipe(program));
    String device = wire.getString();
    String options = wire.getString();
    String directory = wire.getString();
    boolean fromIl = wire.getBoolean();
    String source = wire.getString();
    Map<String, String> headers = Sources.readFiles(wire);
    String text =
        source.isEmpty() && recipe(program) instanceof Recipe.TextOnly cached
            ? cached.text()
            : source;
    if (fromIl && source.isEmpty()) {
      recipes.remove(program);
    } else if (!text.isEmpty()) {
      learn(
          program,
          () -> {
            HeaderCapture.Build build =
                new HeaderCapture.Build(text, options, Path.of(directory), headers);
            return new Recipe.Known(
                HeaderCapture.capture(build, checkers.of(device), workspace, shelf));
          });
    }
  }

  /** Reads whether the driver accepted a build. If not, the last one may still be in use. */
  void built(Wire wire) throws IOException {
    long program = wire.getLong();
    Recipe before = beforeBuild.remove(program);
    if (!wire.getBoolean() && before != null) {
      recipes.put(program, before);
    }
    wire.putBoolean(true);
  }

  /** Reads a {@code clLinkProgram}. */
  void linked(Wire wire) throws IOException {
    long program = wire.getLong();
    String device = wire.getString();
    List<Long> inputs = wire.getLongs();
    learn(program, () -> link(inputs, checkers.of(device)));
  }

  /** Reads a {@code clCreateProgramWithBinary}, whose binaries must all have one source. */
  void imported(Wire wire) throws IOException {
    long program = wire.getLong();
    Recipe recipe = null;
    for (int left = wire.getInt(); left > 0; left--) {
      Recipe found = binaries.find(wire.getBytes(), pyopencl);
      boolean agrees = recipe == null || recipe.equals(found);
      recipe = agrees ? found : new Recipe.Unknown("its program's binaries have different sources");
    }
    recipes.put(program, recipe == null ? NO_SOURCE : recipe);
  }

  /** Reads the binaries that the program has asked the driver for. */
  void exported(Wire wire) throws IOException {
    Recipe recipe = recipe(wire.getLong());
    for (int left = wire.getInt(); left > 0; left--) {
      byte[] binary = wire.getBytes();
      if (binary.length > 0
          && (recipe instanceof Recipe.Known || recipe instanceof Recipe.Linked)) {
        binaries.remember(binary, recipe.sources());
      }
    }
  }

  private interface Research {
    Recipe run() throws IOException;
  }

  private void learn(long program, Research research) {
    Recipe recipe;
    try {
      recipe = research.run();
    } catch (LocatedException | InvalidPathException e) {
      recipe = new Recipe.Unknown(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      recipe = new Recipe.Unknown("cannot copy its sources: " + SourceFile.describe(e));
    }
    recipes.put(program, recipe);
  }

  private Recipe link(List<Long> inputs, Checker checker) throws IOException {
    List<Sources> units = new ArrayList<>();
    for (long input : inputs) {
      Recipe recipe = recipe(input);
      units.addAll(
          recipe instanceof Recipe.Linked library ? library.units() : List.of(recipe.sources()));
    }
    if (units.size() == 1) {
      return new Recipe.Linked(units, units.get(0));
    }
    List<TranslationUnit> parsed = new ArrayList<>();
    Map<String, String> files = new TreeMap<>();
    List<String> flags = new ArrayList<>();
    for (Sources unit : units) {
      Path name = Path.of("unit-" + (parsed.size() + 1), unit.fileName());
      BuildOptions stored = workspace.optionsOf(unit);
      parsed.add(checker.parse(new SourceFile(name, unit.text()), stored).unit());
      files.put(name.toString(), unit.text());
      unit.options().compilerFlags().stream().filter(f -> !flags.contains(f)).forEach(flags::add);
    }
    BuildOptions joined = new BuildOptions(List.of(), List.of(), List.of(), flags);
    return new Recipe.Linked(units, new Sources(Linker.join(parsed), joined, files));
  }
}
