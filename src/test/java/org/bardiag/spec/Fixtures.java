package org.bardiag.spec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.lang3.function.Failable;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.Position;
import org.bardiag.source.SourceFile;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Signature;
import org.bardiag.types.Signature.Parameter;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/** Signatures and specs in shorthand. Specs are written with single quotes. */
final class Fixtures {
  static final Limits LIMITS =
      new Limits(256, List.of(256L, 256L, 64L), 32768, 1L << 40, 65536, false);
  private static final Position NOWHERE = new Position("kernel.cl", 1, 1, "");

  private Fixtures() {}

  /** Parameters such as {@code "global float4 out, int n"}. */
  static Signature signature(String parameters, Long... required) {
    return new Signature(
        "k",
        NOWHERE,
        Arrays.stream(parameters.split(", ")).map(Fixtures::parameter).toList(),
        List.of(required));
  }

  private static Parameter parameter(String declaration) {
    String[] words = declaration.split(" ");
    Type type = type(words[words.length - 2]);
    if (words.length == 3) {
      type = new Type.Pointer(type, AddressSpace.valueOf(words[0].toUpperCase()), false);
    }
    return new Parameter(words[words.length - 1], type, Signature.Access.READ_ONLY, NOWHERE);
  }

  private static Type type(String name) {
    return switch (name) {
      case "pair" -> struct(false, member("tag", Scalar.CHAR), member("value", Scalar.INT));
      case "nest" ->
          struct(
              false,
              member("list", new Type.Array(Scalar.SHORT, 3)),
              member("inner", type("pair")),
              member("", struct(true, member("i", Scalar.INT), member("f", Scalar.FLOAT))));
      case "unknown" -> new Struct(name, false);
      default ->
          name.equals("void") || name.endsWith("_t")
              ? new Type.Opaque(name)
              : Buffers.elementOf(Json.NULL.with("type", Json.string(name)), Type.Opaque.VOID);
    };
  }

  private static Struct.Member member(String name, Type type) {
    return new Struct.Member(name, type, type.alignment());
  }

  private static Struct struct(boolean union, Struct.Member... members) {
    Struct struct = new Struct("s", union);
    struct.define(List.of(members), 1);
    return struct;
  }

  static List<LaunchSpec> read(Path file, String text) {
    return Specs.read(new SourceFile(file, text.replace('\'', '"')));
  }

  static List<LaunchSpec> read(String text) {
    return read(Path.of("spec.json"), text);
  }

  static BoundLaunch bind(String text, Signature signature) {
    return Binder.bind(read(text).get(0), signature, LIMITS);
  }

  /** Binds one value to a parameter {@code x}. */
  static Argument argument(String type, String value) {
    return bind("{'global': [1], 'args': {'x': " + value + "}}", signature(type + " x"))
        .arguments()
        .get(0);
  }

  static ByteBuffer bytes(Argument argument) {
    if (argument instanceof Argument.Value value) {
      return value.bytes().duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }
    Contents contents = argument.contents();
    ByteBuffer bytes = Values.allocate((int) contents.bytes());
    if (contents instanceof Contents.Generated generated) {
      generated.generator().fill(0, bytes);
    } else if (contents instanceof Contents.Repeated repeated) {
      for (int i = 0; bytes.hasRemaining(); i++) {
        bytes.put(repeated.pattern().get(i % repeated.pattern().remaining()));
      }
    } else if (contents instanceof Contents.FromFile file) {
      bytes.put(
          Failable.call(() -> Files.readAllBytes(file.file())),
          (int) file.offset(),
          bytes.remaining());
    }
    return bytes.flip();
  }

  static String hex(Argument argument) {
    ByteBuffer buffer = bytes(argument);
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
