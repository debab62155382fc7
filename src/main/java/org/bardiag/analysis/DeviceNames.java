package org.bardiag.analysis;

import org.bardiag.types.Scalar;
import org.bardiag.types.Type;

/** The types of the common constants that the device's compiler defines. */
final class DeviceNames {
  private DeviceNames() {}

  static Type typeOf(String name) {
    return switch (name) {
      case "INT_MAX", "INT_MIN", "SHRT_MAX", "SHRT_MIN", "USHRT_MAX", "UCHAR_MAX", "CHAR_BIT" ->
          Scalar.INT;
      case "true", "false" -> Scalar.BOOL;
      case "UINT_MAX", "CLK_LOCAL_MEM_FENCE", "CLK_GLOBAL_MEM_FENCE" -> Scalar.UINT;
      case "LONG_MAX", "LONG_MIN" -> Scalar.LONG;
      case "ULONG_MAX" -> Scalar.ULONG;
      case "FLT_MAX", "FLT_MIN", "FLT_EPSILON", "MAXFLOAT", "INFINITY", "NAN", "M_PI_F", "M_E_F" ->
          Scalar.FLOAT;
      default -> Type.Opaque.UNKNOWN;
    };
  }
}
