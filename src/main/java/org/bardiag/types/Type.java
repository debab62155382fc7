package org.bardiag.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An OpenCL C type with typedefs resolved. {@code toString} gives its name for messages. */
// Records that every check compares spell out equals: linking the generated one takes 30 ms.
public sealed interface Type
    permits Scalar, Type.Vector, Type.Pointer, Type.Array, Struct, Type.Function, Type.Opaque {
  long UNKNOWN_SIZE = -1;

  /** The size in bytes on a 64-bit device, or {@link #UNKNOWN_SIZE}. */
  default long size() {
    return UNKNOWN_SIZE;
  }

  default int alignment() {
    return 1;
  }

  /** Whether we know it well enough to write it as source. */
  default boolean canBeSpelled() {
    if (this instanceof Pointer pointer) {
      return pointer.target().canBeSpelled();
    } else if (this instanceof Array array) {
      return array.length() >= 0 && array.element().canBeSpelled();
    } else if (this instanceof Struct struct) {
      return !struct.isNameless();
    }
    return !(this instanceof Function) && !equals(Opaque.UNKNOWN);
  }

  /** A vector. Three components take the room of four. */
  record Vector(Scalar element, int width) implements Type {
    @Override
    public long size() {
      return element.size() * (width == 3 ? 4 : width);
    }

    @Override
    public int alignment() {
      return (int) size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Vector vector && element == vector.element && width == vector.width;
    }

    @Override
    public int hashCode() {
      return element.hashCode() * 31 + width;
    }

    @Override
    public String toString() {
      return element.toString() + width;
    }
  }

  /** A pointer; {@code space} and {@code toConst} describe its target. */
  record Pointer(Type target, AddressSpace space, boolean toConst) implements Type {
    @Override
    public long size() {
      return Long.BYTES;
    }

    @Override
    public int alignment() {
      return Long.BYTES;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Pointer pointer
          && target.equals(pointer.target)
          && space == pointer.space
          && toConst == pointer.toConst;
    }

    @Override
    public int hashCode() {
      return target.hashCode() * 31 + space.hashCode();
    }

    @Override
    public String toString() {
      return space.prefix() + (toConst ? "const " : "") + target + " *";
    }
  }

  /** An array, whose length is negative if it is not known. */
  record Array(Type element, long length) implements Type {
    @Override
    public long size() {
      return length < 0 || element.size() < 0 ? UNKNOWN_SIZE : length * element.size();
    }

    @Override
    public int alignment() {
      return element.alignment();
    }

    @Override
    public String toString() {
      return element + "[" + (length < 0 ? "" : length) + "]";
    }
  }

  /** A function. */
  record Function(Type result, List<Type> parameters) implements Type {}

  /** A type without visible parts: {@code void}, {@code image2d_t}, {@code sampler_t}, a pipe. */
  record Opaque(String name) implements Type {
    public static final Opaque VOID = new Opaque("void");

    public static final Opaque EVENT = new Opaque("event_t");

    /** The type of an expression that we cannot work out. */
    public static final Opaque UNKNOWN = new Opaque("<unknown>");

    public boolean isImage() {
      return name.startsWith("image");
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Opaque opaque && name.equals(opaque.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
