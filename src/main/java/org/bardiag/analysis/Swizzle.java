package org.bardiag.analysis;

import org.bardiag.types.Type;

/** The names of a vector's components. */
public final class Swizzle {
  private Swizzle() {}

  static int width(String components, Type.Vector vector) {
    return switch (components) {
      case "lo", "hi", "even", "odd" -> (vector.width() + 1) / 2;
      default -> isNumeric(components) ? components.length() - 1 : components.length();
    };
  }

  /** The index of the one component that is named, or -1 if there are several. */
  public static int single(String components) {
    if (components.length() == 1) {
      return Math.max("xyzw".indexOf(components), "rgba".indexOf(components));
    }
    return components.length() == 2 && isNumeric(components)
        ? Character.digit(components.charAt(1), 16)
        : -1;
  }

  private static boolean isNumeric(String components) {
    return components.length() > 1 && (components.startsWith("s") || components.startsWith("S"));
  }
}
