package org.bardiag.exec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.device.Wire;
import org.bardiag.spec.Json;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Signature;
import org.bardiag.types.Signature.Parameter;
import org.bardiag.types.Type;

/**
 * A launch's arguments as the layer describes them, and their form in a spec. Each has the bytes of
 * a value, or a list of facts; memory is in the file {@code INDEX.bin}.
 */
final class CapturedArguments {
  /** Its facts are the identity of the whole buffer, and this part's offset and size. */
  private static final char BUFFER = 'b';

  private static final char IMAGE = 'i';
  private static final List<String> IMAGE_FACTS =
      List.of("order", "channel", "width", "height", "depth", "layers");

  /** Its facts are whether it is normalized, its addressing and its filter. */
  private static final char SAMPLER = 's';

  /** Its one fact is its size. */
  private static final char LOCAL = 'l';

  private static final char VALUE = 'v';

  /** Ordered by buffer, then by start. */
  private record Part(int index, long whole, long start, long end) implements Comparable<Part> {
    @Override
    public int compareTo(Part other) {
      return whole == other.whole
          ? Long.compare(start, other.start)
          : Long.compare(whole, other.whole);
    }
  }

  private final List<byte[]> values = new ArrayList<>();
  private final List<List<Long>> facts = new ArrayList<>();

  CapturedArguments(Wire wire) throws IOException {
    for (int left = wire.getInt(); left > 0; left--) {
      values.add(wire.getBytes());
      facts.add(wire.getLongs());
    }
  }

  /** Tells the layer how to read each of a kernel's arguments. */
  static String kinds(Signature signature) {
    StringBuilder kinds = new StringBuilder();
    for (Parameter parameter : signature.parameters()) {
      kinds.append(kind(parameter.type()));
    }
    return kinds.toString();
  }

  private static char kind(Type type) {
    if (type instanceof Type.Pointer pointer) {
      return pointer.space() == AddressSpace.LOCAL ? LOCAL : BUFFER;
    }
    if (type instanceof Type.Opaque opaque) {
      return opaque.isImage() ? IMAGE : opaque.name().equals("sampler_t") ? SAMPLER : VALUE;
    }
    return VALUE;
  }

  /** The spec's arguments, in order. Buffers that overlap are merged into one file. */
  List<Json> toSpec(Signature signature, Path folder) throws IOException {
    List<Json> arguments = new ArrayList<>();
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Type type = signature.parameters().get(i).type();
      List<Long> known = facts.get(i);
      arguments.add(
          switch (kind(type)) {
            case BUFFER -> Json.NULL;
            case IMAGE -> image(known, file(folder, i));
            case SAMPLER -> sampler(known);
            case LOCAL -> Json.object(Map.of("bytes", Json.number(known.get(0))));
            default ->
                Json.ofBytes(ByteBuffer.wrap(values.get(i)).order(ByteOrder.LITTLE_ENDIAN), type);
          });
      if (kind(type) == BUFFER && !known.isEmpty()) {
        parts.add(new Part(i, known.get(0), known.get(1), known.get(1) + known.get(2)));
      }
    }
    Collections.sort(parts);
    Part owner = null;
    for (Part part : parts) {
      if (owner == null || part.whole() != owner.whole() || part.start() >= owner.end()) {
        owner = part;
      } else {
        owner = absorb(owner, part, folder);
        String name = signature.parameters().get(owner.index()).name();
        arguments.set(part.index(), share(name, part.start() - owner.start(), part));
      }
      arguments.set(owner.index(), sized("file", file(folder, owner.index()).toString(), owner));
    }
    return arguments;
  }

  /** Extends the owner's file to cover a part that starts within it. */
  private static Part absorb(Part owner, Part part, Path folder) throws IOException {
    try (FileChannel from = FileChannel.open(file(folder, part.index()));
        FileChannel to = FileChannel.open(file(folder, owner.index()), StandardOpenOption.APPEND)) {
      Channels.newInputStream(from.position(owner.end() - part.start()))
          .transferTo(Channels.newOutputStream(to));
    }
    return new Part(owner.index(), owner.whole(), owner.start(), Math.max(owner.end(), part.end()));
  }

  private static Json share(String owner, long offset, Part part) {
    return sized("share", owner, part).with("byteOffset", Json.number(offset));
  }

  private static Json sized(String key, String value, Part part) {
    return Json.object(Map.of(key, Json.string(value)))
        .with("bytes", Json.number(part.end() - part.start()));
  }

  private static Json image(List<Long> known, Path file) {
    Map<String, Json> keys = new LinkedHashMap<>();
    for (int i = 0; i < known.size(); i++) {
      if (known.get(i) != 0) {
        keys.put(IMAGE_FACTS.get(i), Json.number(known.get(i)));
      }
    }
    return Json.object(keys).with("file", Json.string(file.toString()));
  }

  private static Json sampler(List<Long> known) {
    return Json.object(Map.of("normalized", Json.bool(known.get(0) != 0)))
        .with("addressing", Json.number(known.get(1)))
        .with("filter", Json.number(known.get(2)));
  }

  private static Path file(Path folder, int index) {
    return folder.resolve(index + ".bin");
  }
}
