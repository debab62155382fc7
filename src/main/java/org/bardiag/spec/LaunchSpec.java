package org.bardiag.spec;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.source.Spelling;
import org.bardiag.types.Signature;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** One launch of one kernel. It is immutable: each {@code with} method changes a copy. */
public final class LaunchSpec {
  private String name;
  private Path directory = Path.of("");
  private Path source;
  private Origin sourceOrigin = Origin.NONE;
  private @Nullable SourceFile sourceText;
  private Json kernel = Json.NULL;
  private BuildOptions options = BuildOptions.NONE;
  private Json global = Json.NULL.at(key("global"));
  private Json local = Json.NULL;
  private Json offset = Json.NULL;
  private Arguments arguments = new Arguments.Listed(Json.object(Map.of()));
  private Verdict expect = Verdict.CLEAN;
  private SweepChoices sweep = SweepChoices.AUTOMATIC;

  private LaunchSpec(String name, Path source) {
    this.name = name;
    this.source = source;
  }

  /** A launch that has yet to be given its global size and arguments. */
  public static LaunchSpec of(String name, Path source) {
    return new LaunchSpec(name, source);
  }

  private LaunchSpec copy() {
    LaunchSpec copy = new LaunchSpec(name, source);
    copy.directory = directory;
    copy.sourceOrigin = sourceOrigin;
    copy.sourceText = sourceText;
    copy.kernel = kernel;
    copy.options = options;
    copy.global = global;
    copy.local = local;
    copy.offset = offset;
    copy.arguments = arguments;
    copy.expect = expect;
    copy.sweep = sweep;
    return copy;
  }

  /** The spec's path, followed by the variant where the file holds several launches. */
  public String name() {
    return name;
  }

  public Path source() {
    return source;
  }

  /** The text that was given with {@link #withSource(SourceFile)}, or else the file's. */
  public SourceFile readSource() {
    if (sourceText != null) {
      return sourceText;
    }
    if (sourceOrigin != Origin.NONE && !Files.exists(source)) {
      throw sourceOrigin.error(
          "there is no kernel source "
              + source
              + "; give its path, relative to the spec, as \"source\"");
    }
    return SourceFile.read(source);
  }

  /** The kernel's name, if the spec gives one. */
  public @Nullable String kernel() {
    return kernel.is(Json.Kind.NULL) ? null : kernel.text();
  }

  /** The kernel to launch, out of those that the source defines. */
  public String kernelAmong(List<String> defined) {
    String wanted = kernel();
    if (defined.isEmpty()) {
      throw new InputException(
          source + " defines no kernel; check the path, and the -D options that it needs");
    }
    if (wanted == null && defined.size() > 1) {
      throw kernel.error(
          source
              + " has several kernels; choose one with \"kernel\" or --kernel: "
              + String.join(", ", defined));
    }
    if (wanted != null && !defined.contains(wanted)) {
      throw kernel.error(
          source
              + " has no kernel \""
              + Json.excerpt(wanted)
              + "\"; "
              + Spelling.advice(wanted, defined));
    }
    return wanted == null ? defined.get(0) : wanted;
  }

  public BuildOptions options() {
    return options;
  }

  public Verdict expect() {
    return expect;
  }

  public SweepChoices sweep() {
    return sweep;
  }

  /** The value written for each parameter, in order. Only their names and number are checked. */
  public List<Json> arguments(Signature signature) {
    return arguments.inOrder(signature);
  }

  /** The files that the launch names: its source, forced includes and data, but not headers. */
  public List<Path> files() {
    List<Path> files = new ArrayList<>(options.forcedIncludes());
    files.add(source);
    for (Json value : arguments.written()) {
      Json file = value.get("file");
      if (file != null && file.is(Json.Kind.STRING)) {
        files.add(SpecReader.path(file, directory));
      }
    }
    return files;
  }

  /** The buffers that a {@code .sim} file marks with {@code dump}. */
  public List<Dump> dumps(Signature signature) {
    return arguments.dumps(signature);
  }

  /** The file that an argument's value names, if it is a buffer or image that has one. */
  public @Nullable Path fileOf(Json value, Signature.Parameter parameter) {
    Json file = value.get("file");
    boolean hasContents =
        parameter.type() instanceof Type.Pointer || parameter.type() instanceof Type.Opaque;
    return file == null || !hasContents ? null : SpecReader.path(file, directory);
  }

  /** Where the paths in arguments start. */
  Path directory() {
    return directory;
  }

  Json globalNode() {
    return global;
  }

  Json localNode() {
    return local;
  }

  Json offsetNode() {
    return offset;
  }

  public LaunchSpec withName(String changed) {
    LaunchSpec copy = copy();
    copy.name = changed;
    return copy;
  }

  public LaunchSpec withSource(Path changed) {
    return withSource(changed, Origin.NONE);
  }

  /** Takes the source from memory. */
  public LaunchSpec withSource(SourceFile text) {
    LaunchSpec copy = withSource(text.path());
    copy.sourceText = text;
    return copy;
  }

  LaunchSpec withSource(Path changed, Origin origin) {
    LaunchSpec copy = copy();
    copy.source = changed;
    copy.sourceOrigin = origin;
    copy.sourceText = null;
    return copy;
  }

  public LaunchSpec withKernel(String changed) {
    return withKernel(Json.string(changed));
  }

  LaunchSpec withKernel(Json changed) {
    LaunchSpec copy = copy();
    copy.kernel = changed;
    return copy;
  }

  /** Replaces the options; to add to them, pass {@code options().plus(more)}. */
  public LaunchSpec withOptions(BuildOptions changed) {
    LaunchSpec copy = copy();
    copy.options = changed;
    return copy;
  }

  /** Replaces the sizes. An empty local size or offset is the default. */
  public LaunchSpec withSizes(List<Long> global, List<Long> local, List<Long> offset) {
    return withGlobal(global).withLocal(local).withOffset(offset);
  }

  public LaunchSpec withGlobal(List<Long> sizes) {
    return withSizes(Json.numbers(sizes).at(key("global")), local, offset);
  }

  public LaunchSpec withLocal(List<Long> sizes) {
    return withSizes(
        global, sizes.isEmpty() ? Json.NULL : Json.numbers(sizes).at(key("local")), offset);
  }

  public LaunchSpec withOffset(List<Long> sizes) {
    return withSizes(
        global, local, sizes.isEmpty() ? Json.NULL : Json.numbers(sizes).at(key("offset")));
  }

  private static Origin key(String name) {
    return Origin.NONE.member(name, 0);
  }

  LaunchSpec withSizes(Json global, Json local, Json offset) {
    LaunchSpec copy = copy();
    copy.global = global;
    copy.local = local;
    copy.offset = offset;
    return copy;
  }

  /** Replaces the arguments with an object by name or an array in order. */
  public LaunchSpec withArguments(Json args) {
    return withArguments(new Arguments.Listed(args), directory);
  }

  /** Sets one argument, whether or not it has been given. */
  public LaunchSpec withArgument(String parameter, Json value) {
    return withArguments(arguments.with(parameter, value), directory);
  }

  LaunchSpec withArguments(Arguments changed, Path start) {
    LaunchSpec copy = copy();
    copy.arguments = changed;
    copy.directory = start;
    return copy;
  }

  public LaunchSpec withExpect(Verdict changed) {
    LaunchSpec copy = copy();
    copy.expect = changed;
    return copy;
  }

  LaunchSpec withSweep(SweepChoices changed) {
    LaunchSpec copy = copy();
    copy.sweep = changed;
    return copy;
  }
}
