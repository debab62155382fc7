package org.bardiag.check;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Signature;
import org.bardiag.types.Signature.Parameter;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/** Stores a signature with its types. A struct may point to itself, so each gets a number. */
final class SignatureCodec implements Codec<Signature> {
  private enum Kind {
    SCALAR,
    VECTOR,
    POINTER,
    ARRAY,
    STRUCT,
    FUNCTION,
    OPAQUE
  }

  @Override
  public void write(Signature signature, Encoder out) {
    Map<Struct, Integer> structs = new IdentityHashMap<>();
    Places.write(signature.position(), out.putString(signature.kernel()));
    out.putList(
        signature.parameters(),
        parameter -> {
          writeType(parameter.type(), out.putString(parameter.name()), structs);
          Places.write(parameter.position(), out.putEnum(parameter.access()));
        });
    out.putList(signature.requiredLocalSize(), out::putLong);
  }

  @Override
  public Signature read(Decoder in) {
    List<Struct> structs = new ArrayList<>();
    return new Signature(
        in.getString(),
        Places.readPosition(in),
        in.getList(
            () ->
                new Parameter(
                    in.getString(),
                    readType(in, structs),
                    Signature.Access.valueOf(in.getString()),
                    Places.readPosition(in))),
        in.getList(in::getLong));
  }

  private static Encoder writeType(Type type, Encoder out, Map<Struct, Integer> structs) {
    if (type instanceof Scalar scalar) {
      return out.putEnum(Kind.SCALAR).putEnum(scalar);
    } else if (type instanceof Type.Vector vector) {
      return out.putEnum(Kind.VECTOR).putEnum(vector.element()).putLong(vector.width());
    } else if (type instanceof Type.Pointer pointer) {
      writeType(pointer.target(), out.putEnum(Kind.POINTER), structs);
      return out.putEnum(pointer.space()).putBoolean(pointer.toConst());
    } else if (type instanceof Type.Array array) {
      return writeType(array.element(), out.putEnum(Kind.ARRAY), structs).putLong(array.length());
    } else if (type instanceof Struct struct) {
      return writeStruct(struct, out.putEnum(Kind.STRUCT), structs);
    } else if (type instanceof Type.Function function) {
      writeType(function.result(), out.putEnum(Kind.FUNCTION), structs);
      return out.putList(function.parameters(), parameter -> writeType(parameter, out, structs));
    }
    return out.putEnum(Kind.OPAQUE).putString(((Type.Opaque) type).name());
  }

  private static Type readType(Decoder in, List<Struct> structs) {
    return switch (Kind.valueOf(in.getString())) {
      case SCALAR -> Scalar.valueOf(in.getString());
      case VECTOR -> new Type.Vector(Scalar.valueOf(in.getString()), in.getInt());
      case POINTER ->
          new Type.Pointer(
              readType(in, structs), AddressSpace.valueOf(in.getString()), in.getBoolean());
      case ARRAY -> new Type.Array(readType(in, structs), in.getLong());
      case STRUCT -> readStruct(in, structs);
      case FUNCTION ->
          new Type.Function(readType(in, structs), in.getList(() -> readType(in, structs)));
      case OPAQUE -> new Type.Opaque(in.getString());
    };
  }

  private static Encoder writeStruct(Struct struct, Encoder out, Map<Struct, Integer> structs) {
    Integer known = structs.putIfAbsent(struct, structs.size());
    if (known != null) {
      return out.putLong(known);
    }
    out.putLong(structs.size() - 1L);
    out.putString(struct.tag()).putBoolean(struct.isUnion()).putString(struct.alias());
    out.putList(
        struct.fields(),
        field ->
            writeType(field.type(), out.putString(field.name()), structs).putLong(field.offset()));
    return out.putLong(struct.size()).putLong(struct.alignment());
  }

  private static Struct readStruct(Decoder in, List<Struct> structs) {
    int number = in.getInt();
    if (number == structs.size()) {
      Struct struct = new Struct(in.getString(), in.getBoolean());
      structs.add(struct);
      struct.nameAfter(in.getString());
      struct.restore(
          in.getList(() -> new Struct.Field(in.getString(), readType(in, structs), in.getLong())),
          in.getLong(),
          in.getInt());
    }
    return structs.get(number);
  }
}
