package org.bardiag.spec;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.report.Verdict;
import org.bardiag.source.SourceFile;
import org.bardiag.types.Signature;

/** Reads an Oclgrind launch file. Its arguments are read later, when their types are known. */
final class SimReader implements Arguments {
  private static final String DIVERGENT_COMMENT = "expect: divergent";

  private final SimWords afterSizes;

  private SimReader(SimWords afterSizes) {
    this.afterSizes = afterSizes;
  }

  static LaunchSpec read(SourceFile file) {
    SimWords words = new SimWords(file);
    Json program = words.next("the program's path");
    Json kernel = words.next("the kernel's name");
    Json global = sizes(words, "global");
    Json local = sizes(words, "local");
    Path directory = Specs.directoryOf(file.path());
    Path source = SpecReader.path(program, Path.of(""));
    if (!Files.exists(source)) {
      source = SpecReader.path(program, directory);
    }
    if (!Files.exists(source)) {
      throw program.error(
          "there is no program "
              + Json.excerpt(program.text())
              + " in the working directory or beside this file; correct the path");
    }
    return LaunchSpec.of(file.path().toString(), source)
        .withKernel(kernel)
        .withSizes(global, local, Json.NULL)
        .withArguments(new SimReader(words), directory)
        .withExpect(expectation(file));
  }

  private static Json sizes(SimWords words, String which) {
    List<Json> sizes = new ArrayList<>();
    for (int d = 0; d < 3; d++) {
      Json size = SimWords.number(words.next("three " + which + " sizes"), false);
      sizes.add(Json.number(Numbers.size(size, 1)).at(size.origin()));
    }
    return Json.array(sizes, sizes.get(0).origin());
  }

  /** A comment, which Oclgrind skips, can hold what the format has no place for. */
  private static Verdict expectation(SourceFile file) {
    String text = file.text();
    for (int at = text.indexOf('#'); at >= 0; ) {
      int end = text.indexOf('\n', at);
      end = end < 0 ? text.length() : end;
      String comment = text.substring(at + 1, end).strip();
      if (comment.equals(DIVERGENT_COMMENT)) {
        return Verdict.DIVERGENT;
      }
      at = text.indexOf('#', end);
    }
    return Verdict.CLEAN;
  }

  @Override
  public List<Json> inOrder(Signature signature) {
    return arguments(signature).stream().map(SimArgument::value).toList();
  }

  @Override
  public List<Dump> dumps(Signature signature) {
    return arguments(signature).stream()
        .filter(SimArgument::isDumped)
        .map(SimArgument::dump)
        .toList();
  }

  private List<SimArgument> arguments(Signature signature) {
    SimWords words = afterSizes.copy();
    List<SimArgument> arguments = new ArrayList<>();
    for (Signature.Parameter parameter : signature.parameters()) {
      if (!words.hasNext()) {
        Arguments.checkCount(arguments.size(), signature, words.origin());
      }
      arguments.add(new SimArgument(parameter, words));
    }
    if (words.hasNext()) {
      if (words.atHeader()) {
        Arguments.checkCount(arguments.size() + 1, signature, words.origin());
      }
      throw words
          .origin()
          .error(
              "there is more after the last argument's values; remove it, or raise that argument's size");
    }
    return arguments;
  }
}
