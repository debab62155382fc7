package org.bardiag;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.report.Verdict;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.jspecify.annotations.Nullable;

/** A kernel with its sizes and arguments. It is immutable: each method gives a changed copy. */
public final class Launch {
  private final LaunchSpec spec;

  private Launch(LaunchSpec spec) {
    this.spec = spec;
  }

  /** A launch of the kernel in this file. */
  public static Launch of(Path source) {
    return new Launch(LaunchSpec.of(source.toString(), source));
  }

  /** A launch of a spec that has been read. */
  public static Launch of(LaunchSpec spec) {
    return new Launch(spec);
  }

  /** A launch of the kernel in this text, which reports call {@code kernel.cl}. */
  public static Launch ofSource(String text) {
    Path name = Path.of("kernel.cl");
    return new Launch(of(name).spec.withSource(new SourceFile(name, text)));
  }

  /** The launches of a JSON spec or an Oclgrind {@code .sim} file. */
  public static List<Launch> read(Path specFile) {
    return Specs.read(specFile).stream().map(Launch::new).toList();
  }

  /** Chooses the kernel, where the source has several. */
  public Launch kernel(String name) {
    return new Launch(spec.withKernel(name));
  }

  /** Adds build options, such as {@code "-DN=4 -Iinclude"}. */
  public Launch options(String options) {
    return new Launch(
        spec.withOptions(spec.options().plus(BuildOptions.parse(options, Path.of("")))));
  }

  /** Sets the global size, in 1 to 3 dimensions. */
  public Launch global(long... sizes) {
    return new Launch(spec.withGlobal(boxed(sizes)));
  }

  /** Sets the work-group size. */
  public Launch local(long... sizes) {
    return new Launch(spec.withLocal(boxed(sizes)));
  }

  /** Sets the global offset. */
  public Launch offset(long... offsets) {
    return new Launch(spec.withOffset(boxed(offsets)));
  }

  /**
   * Sets an argument to a number, a primitive array, a {@code ByteBuffer}, or null. An array is a
   * buffer's contents or a vector's components, and is copied. A {@code Map} or {@code List} stands
   * for the same object or array in a spec, and so gives structs, images and samplers.
   */
  public Launch arg(String parameter, @Nullable Object value) {
    return new Launch(spec.withArgument(parameter, JavaValues.toJson(value)));
  }

  /** Sets a {@code __local} argument, or a zeroed buffer, of this many elements. */
  public Launch sized(String parameter, long count) {
    return new Launch(
        spec.withArgument(parameter, Json.object(Map.of("count", Json.number(count)))));
  }

  /** What reports call it. */
  public String name() {
    return spec.name();
  }

  /** The verdict that its spec expects; clean unless that says otherwise. */
  public Verdict expected() {
    return spec.expect();
  }

  LaunchSpec spec() {
    return spec;
  }

  private static List<Long> boxed(long[] numbers) {
    return Arrays.stream(numbers).boxed().toList();
  }
}
