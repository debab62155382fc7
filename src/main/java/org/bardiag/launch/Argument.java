package org.bardiag.launch;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of one kernel parameter, as the device gets it. All bytes are little-endian. */
public sealed interface Argument {
  /** The first contents of the memory that this argument brings along, if it does. */
  default @Nullable Contents contents() {
    return this instanceof Image image ? image.pixels() : null;
  }

  /** A scalar, vector or struct, passed by value. */
  record Value(ByteBuffer bytes) implements Argument {}

  /** A {@code __global} or {@code __constant} buffer. */
  record Buffer(Contents contents) implements Argument {}

  /** All or part of the {@link Buffer} of the argument at index {@code owner}. */
  record Shared(int owner, long offset, long bytes) implements Argument {}

  /** A {@code __local} allocation. */
  record Local(long bytes) implements Argument {}

  /** A null pointer. */
  record Null() implements Argument {}

  /**
   * An image with tightly packed pixels. The first three fields are OpenCL's own constants.
   *
   * @param extent width, height, depth and array size; 0 where the image type has none
   */
  record Image(int imageType, int channelOrder, int channelType, List<Long> extent, Contents pixels)
      implements Argument {}

  /** A sampler, with OpenCL's own constants for its modes. */
  record Sampler(boolean normalizedCoordinates, int addressingMode, int filterMode)
      implements Argument {}
}
