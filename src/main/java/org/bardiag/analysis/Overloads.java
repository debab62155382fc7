package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;

/** Chooses among the functions of one name, as Clang does for {@code overloadable}. */
final class Overloads {
  /** How well an argument suits a parameter, best first. */
  private enum Match {
    EXACT,
    ADDS_CONST,
    PROMOTION,
    CONVERSION,
    SPLAT,
    /** The argument's type is unknown, so this cannot be ranked against anything. */
    UNSURE,
    NONE
  }

  private Overloads() {}

  /** The candidates that could be the best one: exactly one, if we can tell. */
  static List<Function> best(List<Function> candidates, List<Type> arguments) {
    List<Function> viable = new ArrayList<>();
    for (Function candidate : candidates) {
      if (candidate.type().parameters().size() == arguments.size()
          && !matches(candidate, arguments).contains(Match.NONE)) {
        viable.add(candidate);
      }
    }
    List<Function> best = new ArrayList<>();
    for (Function candidate : viable) {
      if (viable.stream().noneMatch(other -> beats(other, candidate, arguments))) {
        best.add(candidate);
      }
    }
    return best;
  }

  /** Whether no built-in of the same name could suit the arguments better. */
  static boolean fitsExactly(Function function, List<Type> arguments) {
    return matches(function, arguments).stream()
        .allMatch(match -> match.compareTo(Match.ADDS_CONST) <= 0);
  }

  private static boolean beats(Function winner, Function loser, List<Type> arguments) {
    List<Match> better = matches(winner, arguments);
    List<Match> worse = matches(loser, arguments);
    for (int i = 0; i < arguments.size(); i++) {
      boolean differs = !winner.type().parameters().get(i).equals(loser.type().parameters().get(i));
      if (differs && (worse.get(i) == Match.UNSURE || better.get(i).compareTo(worse.get(i)) > 0)) {
        return false;
      }
    }
    return !better.equals(worse);
  }

  private static List<Match> matches(Function function, List<Type> arguments) {
    List<Match> matches = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      matches.add(match(arguments.get(i), function.type().parameters().get(i)));
    }
    return matches;
  }

  private static Match match(Type argument, Type parameter) {
    if (isUnknown(argument) || isUnknown(parameter)) {
      return Match.UNSURE;
    }
    if (argument.equals(parameter)) {
      return Match.EXACT;
    }
    if (argument instanceof Type.Pointer from && parameter instanceof Type.Pointer to) {
      return pointers(from, to);
    }
    if (argument instanceof Scalar from && parameter instanceof Scalar to) {
      boolean promotes =
          from.isFloating()
              ? to.compareTo(from) > 0
              : to == Scalar.INT && from.compareTo(Scalar.INT) < 0;
      return promotes ? Match.PROMOTION : Match.CONVERSION;
    }
    if (argument instanceof Scalar from && parameter instanceof Type.Vector) {
      return from == Scalar.BOOL ? Match.UNSURE : Match.SPLAT;
    }
    // A literal 0 becomes a pointer or an event, and an integer constant a sampler.
    boolean fromInteger = argument instanceof Scalar from && !from.isFloating();
    boolean special = parameter instanceof Type.Pointer || parameter instanceof Type.Opaque;
    return fromInteger && special ? Match.SPLAT : Match.NONE;
  }

  private static boolean isUnknown(Type type) {
    return (type instanceof Type.Pointer pointer ? pointer.target() : type)
        .equals(Type.Opaque.UNKNOWN);
  }

  private static Match pointers(Type.Pointer from, Type.Pointer to) {
    boolean sameSpace =
        from.space() == to.space()
            || (isPrivateOrPlain(from.space()) && isPrivateOrPlain(to.space()));
    boolean toGeneric =
        from.space() != AddressSpace.CONSTANT
            && (to.space() == AddressSpace.UNQUALIFIED || to.space() == AddressSpace.GENERIC);
    if (!sameSpace && !toGeneric) {
      return Match.NONE;
    }
    if (!from.target().equals(to.target()) || (from.toConst() && !to.toConst())) {
      return to.target().equals(Type.Opaque.VOID) ? Match.CONVERSION : Match.SPLAT;
    }
    if (from.space() != to.space()) {
      return to.toConst() == from.toConst() ? Match.PROMOTION : Match.CONVERSION;
    }
    return Match.ADDS_CONST;
  }

  private static boolean isPrivateOrPlain(AddressSpace space) {
    return space == AddressSpace.PRIVATE || space == AddressSpace.UNQUALIFIED;
  }
}
