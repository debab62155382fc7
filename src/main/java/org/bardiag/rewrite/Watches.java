package org.bardiag.rewrite;

import org.bardiag.types.AddressSpace;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Type;
import org.bardiag.uniformity.Checks.Watched;
import org.bardiag.uniformity.Watch;

/** Spells the calls that watch a read. */
final class Watches {
  private Watches() {}

  /** The suffix of the runtime's functions for an address space. */
  static String suffix(AddressSpace space) {
    return switch (space) {
      case LOCAL -> "local";
      case GLOBAL -> "global";
      default -> "generic";
    };
  }

  /** What goes before the location, so that it is evaluated once and then read as it was. */
  static String before(Watched watched) {
    Watch watch = watched.watch();
    String qualifiers = watch.space().prefix();
    String call = "@_watch_" + suffix(watch.space()) + "(@, " + watched.number() + ", ";
    if (watch.route() == Watch.Route.VECTOR_LOAD) {
      Type element = ((Type.Array) watch.type()).element();
      return "((" + TypeText.declare(element, "const " + qualifiers, "*") + ")" + call + "(";
    }
    String pointer = TypeText.declare(watch.type(), "volatile " + qualifiers, "*");
    return watch.route() == Watch.Route.POINTER
        ? "((" + pointer + ")" + call + "("
        : "(*(" + pointer + ")" + call + "&(";
  }

  static String after(Watched watched) {
    Watch watch = watched.watch();
    return "), " + Math.max(0, watch.component()) * bytes(watch) + ", " + bytes(watch) + "))";
  }

  static String reread(Watched watched, int slot) {
    Watch watch = watched.watch();
    return "@_reread_"
        + suffix(watch.space())
        + "(@, "
        + watched.number()
        + ", "
        + slot
        + ", "
        + bytes(watch)
        + ");";
  }

  private static long bytes(Watch watch) {
    Type type = BuiltinTypes.withoutAtomics(watch.type());
    return watch.component() >= 0 && type instanceof Type.Vector vector
        ? vector.element().size()
        : type.size();
  }
}
