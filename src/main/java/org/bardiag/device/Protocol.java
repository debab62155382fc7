package org.bardiag.device;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;

/**
 * The messages between a {@link Device} and its worker. A request is a {@link Request}'s name and
 * its fields. The reply is {@code true} and the results, or {@code false}, an OpenCL error's name
 * (empty for other failures) and a message.
 */
public final class Protocol {
  /** The most bytes that one reply to {@link Request#READ} holds. */
  public static final int MAX_READ_BYTES = 4 << 20;

  /** What a worker can do; each comment gives the fields, then the results. */
  public enum Request {
    /** The first device's index; a count and as many {@link DeviceInfo}s. */
    LIST,
    /** A device's index; nothing. The later requests go to that device. */
    OPEN,
    /** Source and options; a program's id, the status and the log. */
    BUILD,
    /** Source and options; a ticket. The build goes on in the background. */
    EXPECT,
    /** A ticket; the same as for {@link #BUILD}. */
    COLLECT,
    /** A program's id; nothing. */
    RELEASE,
    /** A program's id and a kernel's name; its largest group and its own local memory. */
    DESCRIBE,
    /** A program's id and a kernel's name; nothing. Frees the arguments of the last launch. */
    PREPARE,
    /**
     * A count, then each argument after its index and before its bytes, if those are generated; how
     * many were accepted and, if not all, the next one's error and message.
     */
    ARGUMENTS,
    /** An argument's index, an offset and bytes; nothing. */
    WRITE,
    /** Global size, local size and offset; the profiled nanoseconds. */
    RUN,
    /** An argument's index, an offset and a length; the bytes. */
    READ
  }

  private enum Tag {
    VALUE,
    BUFFER,
    SHARED,
    LOCAL,
    NULL,
    IMAGE,
    SAMPLER,
    REPEATED,
    FROM_FILE,
    GENERATED
  }

  private Protocol() {}

  static void putArgument(Wire wire, Argument argument) throws IOException {
    if (argument instanceof Argument.Value value) {
      put(wire, Tag.VALUE).putBytes(value.bytes());
    } else if (argument instanceof Argument.Buffer buffer) {
      putContents(put(wire, Tag.BUFFER), buffer.contents());
    } else if (argument instanceof Argument.Shared shared) {
      put(wire, Tag.SHARED).putInt(shared.owner()).putLong(shared.offset()).putLong(shared.bytes());
    } else if (argument instanceof Argument.Local local) {
      put(wire, Tag.LOCAL).putLong(local.bytes());
    } else if (argument instanceof Argument.Image image) {
      put(wire, Tag.IMAGE).putInt(image.imageType()).putInt(image.channelOrder());
      putContents(wire.putInt(image.channelType()).putLongs(image.extent()), image.pixels());
    } else if (argument instanceof Argument.Sampler sampler) {
      put(wire, Tag.SAMPLER).putBoolean(sampler.normalizedCoordinates());
      wire.putInt(sampler.addressingMode()).putInt(sampler.filterMode());
    } else {
      put(wire, Tag.NULL);
    }
  }

  /** Receives an argument. If its contents are generated, {@code following} gives their bytes. */
  public static Argument getArgument(Wire wire, Contents.Generator following) throws IOException {
    return switch (Tag.valueOf(wire.getString())) {
      case VALUE -> new Argument.Value(ByteBuffer.wrap(wire.getBytes()));
      case BUFFER -> new Argument.Buffer(getContents(wire, following));
      case SHARED -> new Argument.Shared(wire.getInt(), wire.getLong(), wire.getLong());
      case LOCAL -> new Argument.Local(wire.getLong());
      case IMAGE -> {
        int type = wire.getInt();
        int order = wire.getInt();
        int channelType = wire.getInt();
        List<Long> extent = wire.getLongs();
        yield new Argument.Image(type, order, channelType, extent, getContents(wire, following));
      }
      case SAMPLER -> new Argument.Sampler(wire.getBoolean(), wire.getInt(), wire.getInt());
      default -> new Argument.Null();
    };
  }

  private static void putContents(Wire wire, Contents contents) throws IOException {
    wire.putLong(contents.bytes());
    if (contents instanceof Contents.Repeated repeated) {
      put(wire, Tag.REPEATED).putBytes(repeated.pattern());
    } else if (contents instanceof Contents.FromFile part) {
      put(wire, Tag.FROM_FILE)
          .putString(part.file().toAbsolutePath().toString())
          .putLong(part.offset());
    } else {
      put(wire, Tag.GENERATED);
    }
  }

  private static Contents getContents(Wire wire, Contents.Generator following) throws IOException {
    long bytes = wire.getLong();
    return switch (Tag.valueOf(wire.getString())) {
      case REPEATED -> new Contents.Repeated(bytes, ByteBuffer.wrap(wire.getBytes()));
      case FROM_FILE -> new Contents.FromFile(bytes, Path.of(wire.getString()), wire.getLong());
      default -> new Contents.Generated(bytes, following);
    };
  }

  private static Wire put(Wire wire, Tag tag) throws IOException {
    return wire.putString(tag.name());
  }
}
