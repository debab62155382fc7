package org.bardiag.spec;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bardiag.launch.Argument;
import org.bardiag.source.Spelling;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Binds images and samplers. Each list of names is in the order of OpenCL's constants. */
final class Images {
  private static final int FIRST_IMAGE_TYPE = 0x10F1;
  private static final List<String> IMAGE_TYPES =
      List.of(
          "image2d_t",
          "image3d_t",
          "image2d_array_t",
          "image1d_t",
          "image1d_array_t",
          "image1d_buffer_t");

  private static final int FIRST_ORDER = 0x10B0;
  private static final List<String> ORDERS =
      List.of(
          "R",
          "A",
          "RG",
          "RA",
          "RGB",
          "RGBA",
          "BGRA",
          "ARGB",
          "INTENSITY",
          "LUMINANCE",
          "Rx",
          "RGx",
          "RGBx",
          "DEPTH",
          "DEPTH_STENCIL",
          "sRGB",
          "sRGBx",
          "sRGBA",
          "sBGRA",
          "ABGR");

  private static final int FIRST_CHANNEL = 0x10D0;
  private static final List<String> CHANNELS =
      List.of(
          "SNORM_INT8",
          "SNORM_INT16",
          "UNORM_INT8",
          "UNORM_INT16",
          "UNORM_SHORT_565",
          "UNORM_SHORT_555",
          "UNORM_INT_101010",
          "SIGNED_INT8",
          "SIGNED_INT16",
          "SIGNED_INT32",
          "UNSIGNED_INT8",
          "UNSIGNED_INT16",
          "UNSIGNED_INT32",
          "HALF_FLOAT",
          "FLOAT",
          "UNORM_INT24",
          "UNORM_INT_101010_2");

  private static final int FIRST_ADDRESSING = 0x1130;
  private static final List<String> ADDRESSING =
      List.of("NONE", "CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT");

  private static final int FIRST_FILTER = 0x1140;
  private static final List<String> FILTERS = List.of("NEAREST", "LINEAR");

  private static final List<String> EXTENT_KEYS = List.of("width", "height", "depth", "layers");

  private Images() {}

  /** The keys that give the size of an image of this type. */
  static List<String> extentKeys(Type.Opaque type) {
    int dimensions =
        type.name().startsWith("image3d") ? 3 : type.name().startsWith("image2d") ? 2 : 1;
    List<String> keys = new ArrayList<>(EXTENT_KEYS.subList(0, dimensions));
    if (type.name().contains("_array")) {
      keys.add("layers");
    }
    return keys;
  }

  static boolean isSupported(Type.Opaque type) {
    return imageType(type) >= 0;
  }

  private static int imageType(Type.Opaque type) {
    return IMAGE_TYPES.indexOf(type.name().replace("_depth", ""));
  }

  static Argument.Image image(Json image, Type.Opaque type, Path directory) {
    List<String> sized = extentKeys(type);
    image.expect(
        Json.Kind.OBJECT,
        "an object that gives the " + String.join(", ", sized) + " of the " + type);
    List<String> keys = new ArrayList<>(sized);
    keys.addAll(List.of("order", "channel"));
    keys.addAll(Buffers.CONTENT_KEYS);
    image.allowOnly(keys);
    int order =
        choice(
            image.get("order"),
            ORDERS,
            FIRST_ORDER,
            type.name().contains("_depth") ? "DEPTH" : "RGBA");
    int channel = choice(image.get("channel"), CHANNELS, FIRST_CHANNEL, "FLOAT");
    Type pixel = pixel(ORDERS.get(order), CHANNELS.get(channel));
    List<Long> extent = new ArrayList<>();
    long bytes = pixel.size();
    for (String key : EXTENT_KEYS) {
      long length = sized.contains(key) ? Numbers.size(image.require(key, "64"), 1) : 0;
      if (length > Long.MAX_VALUE / bytes) {
        throw image.error("the image's size overflows 64 bits; make it smaller");
      }
      bytes *= Math.max(1, length);
      extent.add(length);
    }
    return new Argument.Image(
        FIRST_IMAGE_TYPE + imageType(type),
        FIRST_ORDER + order,
        FIRST_CHANNEL + channel,
        extent,
        Buffers.contents(image, pixel, bytes, directory));
  }

  /** How a pixel is stored: normalised channels are integers, and a packed pixel is one. */
  private static Type pixel(String order, String channel) {
    if (channel.startsWith("UNORM_SHORT")) {
      return Scalar.USHORT;
    }
    if (channel.startsWith("UNORM_INT_") || channel.equals("UNORM_INT24")) {
      return Scalar.UINT;
    }
    Scalar scalar =
        switch (channel) {
          case "SNORM_INT8", "SIGNED_INT8" -> Scalar.CHAR;
          case "UNORM_INT8", "UNSIGNED_INT8" -> Scalar.UCHAR;
          case "SNORM_INT16", "SIGNED_INT16" -> Scalar.SHORT;
          case "UNORM_INT16", "UNSIGNED_INT16" -> Scalar.USHORT;
          case "SIGNED_INT32" -> Scalar.INT;
          case "UNSIGNED_INT32" -> Scalar.UINT;
          case "HALF_FLOAT" -> Scalar.HALF;
          default -> Scalar.FLOAT;
        };
    return switch (order) {
      case "R", "A", "INTENSITY", "LUMINANCE", "DEPTH" -> scalar;
      case "RG", "RA", "Rx", "DEPTH_STENCIL" -> new Type.Vector(scalar, 2);
      case "RGB", "RGx", "sRGB" -> new Type.Array(scalar, 3);
      default -> new Type.Vector(scalar, 4);
    };
  }

  static Argument.Sampler sampler(Json sampler) {
    sampler.expect(
        Json.Kind.OBJECT, "an object such as {\"addressing\": \"CLAMP\", \"filter\": \"NEAREST\"}");
    sampler.allowOnly(List.of("normalized", "addressing", "filter"));
    Json flag = sampler.members().getOrDefault("normalized", Json.bool(false));
    return new Argument.Sampler(
        flag.expect(Json.Kind.BOOLEAN, "true or false").text().equals("true"),
        FIRST_ADDRESSING + choice(sampler.get("addressing"), ADDRESSING, FIRST_ADDRESSING, "CLAMP"),
        FIRST_FILTER + choice(sampler.get("filter"), FILTERS, FIRST_FILTER, "NEAREST"));
  }

  /** The index of a name, which may be in any case or have OpenCL's prefix, or of its constant. */
  private static int choice(
      @Nullable Json given, List<String> names, int firstConstant, String fallback) {
    if (given == null) {
      return names.indexOf(fallback);
    }
    String text = given.text().toUpperCase(Locale.ROOT);
    for (String prefix : List.of("CL_", "CLK_", "ADDRESS_", "FILTER_")) {
      text = text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    }
    for (int i = 0; i < names.size(); i++) {
      if (text.equalsIgnoreCase(names.get(i)) || text.equals(String.valueOf(firstConstant + i))) {
        return i;
      }
    }
    given.expect(Json.Kind.STRING, "a name such as \"" + fallback + '"');
    throw given.error("unknown name; " + Spelling.advice(text, names));
  }
}
