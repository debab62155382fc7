package org.bardiag.spec;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Token;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Signature;
import org.bardiag.types.Signature.Parameter;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/**
 * Guesses a first launch from a signature: a few groups, sizes that match them, and buffers large
 * enough for a square matrix where the kernel may be indexing one.
 */
public final class StarterSpec {
  private static final long[] LOCAL_SIDES = {64, 8, 4};
  private static final long LEAST_CONSTANT_BYTES = 64 << 10;
  private static final List<String> POSITION_WORDS =
      List.of("off", "start", "begin", "first", "base", "index", "idx", "pad", "shift");
  private static final List<String> SIZE_WORDS =
      List.of(
          "size", "len", "count", "num", "width", "height", "depth", "rows", "cols", "dim", "pitch",
          "total", "elem", "items");

  private final long side;
  private final long elements;
  private final long groupSize;

  private StarterSpec(long side, long elements, long groupSize) {
    this.side = side;
    this.elements = elements;
    this.groupSize = groupSize;
  }

  /** A launch of the kernel; {@code tokens}, its preprocessed source, shows how many dimensions. */
  public static LaunchSpec of(
      Path source, BuildOptions options, Signature signature, List<Token> tokens) {
    int dimensions = dimensions(tokens, signature);
    List<Long> local =
        signature.requiredLocalSize().isEmpty()
            ? Collections.nCopies(dimensions, LOCAL_SIDES[dimensions - 1])
            : signature.requiredLocalSize().subList(0, dimensions);
    List<Long> global = local.stream().map(size -> size * (dimensions == 1 ? 4 : 2)).toList();
    long side = Collections.max(global);
    long sizes = signature.parameters().stream().filter(StarterSpec::isSize).count();
    long elements = Math.max(Grids.product(global), sizes > 1 ? side * side : side);
    StarterSpec guess = new StarterSpec(Collections.min(global), elements, Grids.product(local));
    Map<String, Json> args = new LinkedHashMap<>();
    for (Parameter parameter : signature.parameters()) {
      args.put(parameter.name(), guess.value(parameter));
    }
    return LaunchSpec.of(source.toString(), source)
        .withKernel(signature.kernel())
        .withOptions(options)
        .withSizes(global, local, List.of())
        .withArguments(Json.object(args));
  }

  /** A value of the right form, for a message. */
  static Json example(Parameter parameter) {
    return new StarterSpec(64, 64, 64).value(parameter);
  }

  /** The highest dimension that is required, or asked about outside the file's other kernels. */
  private static int dimensions(List<Token> tokens, Signature signature) {
    int dimensions = 1;
    for (int d = 0; d < signature.requiredLocalSize().size(); d++) {
      dimensions = signature.requiredLocalSize().get(d) > 1 ? d + 1 : dimensions;
    }
    boolean foreign = false;
    int depth = 0;
    for (int i = 0; i + 2 < tokens.size(); i++) {
      String text = tokens.get(i).text();
      if (text.equals("{")) {
        depth++;
      } else if (text.equals("}")) {
        foreign &= --depth > 0;
      } else if (depth == 0) {
        foreign =
            (foreign || text.equals("kernel") || text.equals("__kernel"))
                && !text.equals(signature.kernel());
      } else if (!foreign && text.startsWith("get_") && text.endsWith("_id")) {
        dimensions =
            Math.max(dimensions, List.of("0", "1", "2").indexOf(tokens.get(i + 2).text()) + 1);
      }
    }
    return dimensions;
  }

  private static boolean isSize(Parameter parameter) {
    String name = parameter.name().toLowerCase(Locale.ROOT);
    Scalar scalar = Values.scalarOf(parameter.type());
    return scalar != null
        && !scalar.isFloating()
        && scalar.size() > 1
        && !isPosition(parameter)
        && (name.matches("[nmkwh]|n[xyz]|n_.*|ld[a-z]")
            || SIZE_WORDS.stream().anyMatch(name::contains));
  }

  private static boolean isPosition(Parameter parameter) {
    return POSITION_WORDS.stream().anyMatch(parameter.name().toLowerCase(Locale.ROOT)::contains);
  }

  private Json value(Parameter parameter) {
    Type type = parameter.type();
    if (type instanceof Type.Pointer pointer) {
      return buffer(pointer);
    }
    if (type instanceof Type.Opaque opaque && opaque.isImage()) {
      Map<String, Json> image = new LinkedHashMap<>();
      Images.extentKeys(opaque).forEach(key -> image.put(key, Json.number(side)));
      image.put("order", Json.string(opaque.name().contains("_depth") ? "DEPTH" : "RGBA"));
      image.put("channel", Json.string("FLOAT"));
      return Json.object(image);
    }
    if (type.toString().equals("sampler_t")) {
      return Json.object(Map.of("addressing", Json.string("CLAMP")))
          .with("filter", Json.string("NEAREST"));
    }
    if (type.size() <= 0) {
      return Json.object(Map.of(Values.RAW, Json.string("00000000")));
    }
    return plain(type, isSize(parameter) ? side : isPosition(parameter) ? 0 : 1);
  }

  private Json buffer(Type.Pointer pointer) {
    long count = pointer.space() == AddressSpace.LOCAL ? groupSize : elements;
    long size = pointer.target().size();
    long elementBytes = size > 0 ? size : 16;
    if (pointer.space() == AddressSpace.CONSTANT) {
      count = Math.max(1, Math.min(count, LEAST_CONSTANT_BYTES / elementBytes));
    }
    return Json.object(
        size > 0
            ? Map.of("count", Json.number(count))
            : Map.of("bytes", Json.number(count * elementBytes)));
  }

  private static Json plain(Type type, long number) {
    if (type instanceof Scalar scalar) {
      return scalar.isFloating() ? Json.number((double) number) : Json.number(number);
    }
    if (type instanceof Type.Vector vector) {
      return Json.array(Collections.nCopies(vector.width(), plain(vector.element(), number)));
    }
    if (type instanceof Type.Array array) {
      return Json.array(array.length() > 0 ? List.of(plain(array.element(), number)) : List.of());
    }
    if (type instanceof Struct struct) {
      Map<String, Json> members = new LinkedHashMap<>();
      for (Struct.Field field : struct.fields()) {
        Json value = plain(field.type(), 1);
        members.putAll(field.name().isEmpty() ? value.members() : Map.of(field.name(), value));
        if (struct.isUnion()) {
          break;
        }
      }
      return Json.object(members);
    }
    return Json.NULL;
  }
}
