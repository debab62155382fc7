package org.bardiag.analysis;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;

/** What we know about the built-in functions that are not barrier sites. */
public final class Builtins {
  private static final Set<String> GROUP_SIZES =
      names(
          "get_group_id get_local_size get_enqueued_local_size get_global_size get_num_groups"
              + " get_global_offset");
  private static final Set<String> GROUP_COUNTS =
      names("get_work_dim get_num_sub_groups get_enqueued_num_sub_groups get_max_sub_group_size");
  private static final Set<String> ITEM_IDS =
      names("get_global_id get_local_id get_global_linear_id get_local_linear_id");
  private static final Set<String> SUB_GROUP_IDS =
      names("get_sub_group_id get_sub_group_local_id get_sub_group_size");

  /** Exact functions of their arguments, whose result has their first argument's type. */
  private static final Set<String> EXACT_SAME_TYPE =
      names(
          "min max clamp add_sat sub_sat hadd rhadd clz ctz popcount mad24 mul24 mul_hi mad_hi"
              + " mad_sat rotate select bitselect fabs fmin fmax floor ceil round rint trunc"
              + " copysign fma fmod");

  private static final Set<String> EXACT_OTHER =
      names(
          "abs abs_diff upsample any all isnan isinf isfinite signbit get_image_width"
              + " get_image_height get_image_depth get_image_dim get_image_array_size");

  /** Their last bits may differ between a runtime's scalar and vector code. */
  private static final Set<String> INEXACT_SAME_TYPE =
      names("sqrt rsqrt sin cos tan exp exp2 exp10 log log2 log10 pow powr mad mix hypot tanh");

  private static final Set<String> VECTOR_LOADS = names("vload vload_half vloada_half");
  private static final Set<String> VECTOR_WIDTHS = names("2 3 4 8 16");

  private Builtins() {}

  private static Set<String> names(String spaced) {
    return Set.of(spaced.split(" "));
  }

  /** Whether equal arguments give all items of a group the same result, with no other effect. */
  public static boolean isUniform(String name) {
    return GROUP_SIZES.contains(name)
        || GROUP_COUNTS.contains(name)
        || EXACT_SAME_TYPE.contains(name)
        || EXACT_OTHER.contains(name)
        || name.startsWith("convert_")
        || name.startsWith("as_");
  }

  /** Whether a call has no effect, cannot fault, and always gives one item the same result. */
  public static boolean isHarmless(String name) {
    return isUniform(name) || ITEM_IDS.contains(name) || SUB_GROUP_IDS.contains(name);
  }

  /** How many elements a function such as {@code vload4} or {@code vload_half} reads; else 0. */
  public static int loadedElements(String name) {
    if (!name.startsWith("vload")) {
      return 0;
    }
    String width = StringUtils.getDigits(name);
    boolean standard =
        VECTOR_LOADS.contains(name.substring(0, name.length() - width.length()))
            && VECTOR_WIDTHS.contains(width);
    return standard ? Integer.parseInt(width) : name.equals("vload_half") ? 1 : 0;
  }

  /** How many elements lie between what such a function reads at one offset and at the next. */
  public static int loadStride(String name) {
    return name.equals("vloada_half3") ? 4 : loadedElements(name);
  }

  /** Whether the function never writes through a pointer argument. */
  static boolean onlyReads(String name) {
    return name.startsWith("vload") || name.equals("prefetch") || name.equals("printf");
  }

  static Type resultOf(String name, List<Type> arguments) {
    if (GROUP_SIZES.contains(name) || ITEM_IDS.contains(name)) {
      return Scalar.ULONG;
    }
    if (GROUP_COUNTS.contains(name) || SUB_GROUP_IDS.contains(name)) {
      return Scalar.UINT;
    }
    if (name.startsWith("convert_") || name.startsWith("as_")) {
      Type named = BuiltinTypes.named(StringUtils.split(name + "_?", '_')[1]);
      return named == null ? Type.Opaque.UNKNOWN : named;
    }
    return arguments.isEmpty() ? Type.Opaque.UNKNOWN : genericResultOf(name, arguments);
  }

  private static Type genericResultOf(String name, List<Type> arguments) {
    Type first = arguments.get(0);
    Type last = arguments.get(arguments.size() - 1);
    boolean sameType = EXACT_SAME_TYPE.contains(name) || INEXACT_SAME_TYPE.contains(name);
    if (sameType && (first instanceof Type.Vector || allFloatOrAllInteger(name, arguments))) {
      return first;
    }
    if (name.startsWith("vload") && last instanceof Type.Pointer pointer) {
      String width = StringUtils.getDigits(name);
      Type named = BuiltinTypes.named((name.contains("half") ? "float" : pointer.target()) + width);
      return named == null ? Type.Opaque.UNKNOWN : named;
    }
    if (name.startsWith("atom")
        && first instanceof Type.Pointer pointer
        && pointer.target() instanceof Scalar value
        && !name.contains("store")
        && !name.contains("compare")) {
      return value;
    }
    return switch (name) {
      case "any", "all" -> Scalar.INT;
      case "dot", "length", "distance" ->
          first instanceof Type.Vector vector ? vector.element() : Type.Opaque.UNKNOWN;
      default -> Type.Opaque.UNKNOWN;
    };
  }

  /** Whether the scalar arguments match one overload exactly, so that none is converted. */
  private static boolean allFloatOrAllInteger(String name, List<Type> arguments) {
    if (!(arguments.get(0) instanceof Scalar first) || first == Scalar.BOOL) {
      return false;
    }
    for (Type argument : arguments) {
      if (argument != first) {
        return false;
      }
    }
    return first.isFloating() || name.equals("min") || name.equals("max") || name.equals("clamp");
  }
}
