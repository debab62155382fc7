package org.bardiag.spec;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.Spelling;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;
import org.bardiag.types.Signature.Parameter;
import org.bardiag.types.Type;

/** Checks a launch against a kernel's signature and a device, and makes its arguments. */
public final class Binder {
  private static final String SHARE = "share";
  private static final List<String> LOCAL_KEYS = List.of("count", "bytes", "type");
  private static final List<String> SHARE_KEYS =
      List.of(SHARE, "offset", "byteOffset", "count", "bytes", "type");
  private static final List<String> BUFFER_KEYS =
      List.of("count", "bytes", "type", "fill", "range", "random", "file", "values", SHARE);

  private final LaunchSpec spec;
  private final Limits limits;
  private final List<Parameter> parameters;
  private final List<Json> values;
  private final List<Argument> arguments = new ArrayList<>();
  private long localBytes;

  private Binder(LaunchSpec spec, Signature signature, Limits limits) {
    this.spec = spec;
    this.limits = limits;
    this.parameters = signature.parameters();
    this.values = spec.arguments(signature);
  }

  /**
   * Binds a launch.
   *
   * @throws InputException if the spec does not fit the kernel or the device
   * @throws InconclusiveException if a parameter is of a kind that no spec can give
   */
  public static BoundLaunch bind(LaunchSpec spec, Signature signature, Limits limits) {
    requireBindable(signature);
    List<String> notes = new ArrayList<>();
    Grid grid = Grids.bind(spec, signature, limits, notes);
    return new BoundLaunch(grid, new Binder(spec, signature, limits).bindAll(), List.copyOf(notes));
  }

  /** Throws an {@link InconclusiveException} if a parameter is of a kind that no spec can give. */
  public static void requireBindable(Signature signature) {
    for (Parameter parameter : signature.parameters()) {
      if (parameter.type() instanceof Type.Opaque type && isBeyondSpecs(type)) {
        throw new InconclusiveException(
            parameter.position(),
            "a spec cannot give a value of type " + type + " to \"" + parameter.name() + '"');
      }
    }
  }

  private static boolean isBeyondSpecs(Type.Opaque type) {
    return type.isImage()
        ? !Images.isSupported(type)
        : type.name().startsWith("pipe") || type.name().equals("queue_t");
  }

  private List<Argument> bindAll() {
    for (int i = 0; i < parameters.size(); i++) {
      arguments.add(isShared(i) ? new Argument.Null() : bind(i));
    }
    // A buffer may be shared by a parameter that comes before its own.
    for (int i = 0; i < parameters.size(); i++) {
      if (isShared(i)) {
        arguments.set(i, bind(i));
      }
    }
    return List.copyOf(arguments);
  }

  private boolean isShared(int index) {
    return parameters.get(index).type() instanceof Type.Pointer
        && values.get(index).get(SHARE) != null;
  }

  private Argument bind(int index) {
    Parameter parameter = parameters.get(index);
    try {
      return bind(values.get(index), parameter.type());
    } catch (InputException e) {
      // A value that a program made has no place of its own.
      throw e.position() != null
          ? e
          : new InputException("argument \"" + parameter.name() + "\": " + e.problem());
    }
  }

  private Argument bind(Json value, Type type) {
    if (type instanceof Type.Pointer pointer) {
      return pointer.space() == AddressSpace.LOCAL ? local(value, pointer) : global(value, pointer);
    }
    if (type instanceof Type.Opaque opaque && opaque.isImage()) {
      Argument.Image image = Images.image(value, opaque, spec.directory());
      checkSize(value, image.pixels().bytes(), limits.maxBufferBytes(), "allocation");
      return image;
    }
    if (type instanceof Type.Opaque opaque && opaque.name().equals("sampler_t")) {
      return Images.sampler(value);
    }
    return new Argument.Value(Values.one(value, type));
  }

  private Argument local(Json value, Type.Pointer pointer) {
    value.expect(Json.Kind.OBJECT, "a size such as {\"count\": 64} for " + pointer);
    for (String key : Buffers.CONTENT_KEYS) {
      Json contents = value.get(key);
      if (contents != null) {
        throw contents.error(
            "__local memory has no first contents; give only \"count\" or \"bytes\"");
      }
    }
    value.allowOnly(LOCAL_KEYS);
    long bytes = Buffers.sizeOf(value, Buffers.elementOf(value, pointer.target()));
    if (bytes == Buffers.UNSIZED) {
      throw value.error("the size is missing; add \"count\" (elements) or \"bytes\"");
    }
    if (bytes > limits.localMemoryBytes() - localBytes) {
      throw value.error(
          bytes
              + " bytes"
              + (localBytes > 0 ? ", with the " + localBytes + " of earlier arguments," : "")
              + " are more than the device's "
              + limits.localMemoryBytes()
              + " bytes of local memory; use a smaller size");
    }
    localBytes += bytes;
    return new Argument.Local(bytes);
  }

  private Argument global(Json value, Type.Pointer pointer) {
    if (value.is(Json.Kind.NULL)) {
      return new Argument.Null();
    }
    Contents contents;
    if (value.is(Json.Kind.ARRAY) || Values.isRaw(value)) {
      contents = Buffers.inline(value, pointer.target());
    } else {
      value.expect(
          Json.Kind.OBJECT, "a buffer such as {\"count\": 64} or [1, 2, 3] for " + pointer);
      Type element = Buffers.elementOf(value, pointer.target());
      if (value.get(SHARE) != null) {
        return shared(value, element);
      }
      value.allowOnly(BUFFER_KEYS);
      contents = Buffers.contents(value, element, Buffers.sizeOf(value, element), spec.directory());
    }
    checkSize(value, contents.bytes(), limits.maxBufferBytes(), "buffer");
    if (pointer.space() == AddressSpace.CONSTANT) {
      checkSize(value, contents.bytes(), limits.maxConstantBytes(), "__constant buffer");
    }
    return new Argument.Buffer(contents);
  }

  private static void checkSize(Json value, long bytes, long limit, String what) {
    if (bytes > limit) {
      throw value.error(
          bytes
              + " bytes are more than the device's largest "
              + what
              + ", "
              + limit
              + " bytes; use a smaller size");
    }
  }

  private Argument shared(Json value, Type element) {
    value.allowOnly(SHARE_KEYS);
    Json name =
        value.require(SHARE, "").expect(Json.Kind.STRING, "the name of another buffer argument");
    List<String> owners = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      if (arguments.get(i) instanceof Argument.Buffer buffer) {
        if (parameters.get(i).name().equals(name.text())) {
          return part(value, element, i, buffer.contents().bytes());
        }
        owners.add(parameters.get(i).name());
      }
    }
    throw name.error(
        "names no argument that has a buffer of its own; " + Spelling.advice(name.text(), owners));
  }

  private static Argument part(Json value, Type element, int owner, long wholeBytes) {
    long offset = Math.max(0, Buffers.measure(value, "offset", "byteOffset", element, 0));
    long bytes = Buffers.sizeOf(value, element);
    if (offset >= wholeBytes || bytes > wholeBytes - offset) {
      throw value.error(
          "this part ends beyond the "
              + wholeBytes
              + " bytes of the shared buffer; use a smaller offset or size");
    }
    return new Argument.Shared(
        owner, offset, bytes == Buffers.UNSIZED ? wholeBytes - offset : bytes);
  }
}
