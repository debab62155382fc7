package org.bardiag.uniformity;

import org.bardiag.analysis.Builtins;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Qualified;
import org.bardiag.analysis.Swizzle;
import org.bardiag.analysis.Symbol;
import org.bardiag.analysis.Uses;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.bardiag.uniformity.Value.Level;
import org.bardiag.uniformity.Value.Memory;
import org.jspecify.annotations.Nullable;

/** Follows reads and writes of variables and memory. */
final class Accesses {
  /** Each item has its own private memory, so such an address means something else to each. */
  private static final Value PRIVATE_ADDRESS = Value.VARYING.withLoad(Loads.ESCAPED);

  private final Frame frame;
  private final Meanings meanings;
  private final Evaluator evaluator;

  Accesses(Frame frame, Evaluator evaluator) {
    this.frame = frame;
    this.evaluator = evaluator;
    meanings = frame.meanings;
  }

  Value read(Expr object) {
    Qualified type = meanings.qualifiedTypeOf(object);
    Expr root = rootOf(object);
    if (!isMemory(root)) {
      Value selectors = selectors(object);
      Symbol variable = variableAt(root);
      if (variable != null) {
        return selectors.join(evaluator.variables.read(variable));
      }
      return root instanceof Expr.Name ? selectors : selectors.join(evaluator.evaluate(root));
    }
    Value address = address(object);
    if (type.type() instanceof Type.Array) {
      return address;
    }
    return load(watchFor(object, type.space()), address, type.type());
  }

  /** A component has no address, so its vector is watched. */
  private Watch watchFor(Expr object, AddressSpace space) {
    Expr location = object;
    int levels = 0;
    Expr whole = meanings.wholeOf(location);
    for (; whole != null && meanings.typeOf(whole) instanceof Type.Vector; levels++) {
      location = whole.bare();
      whole = meanings.wholeOf(location);
    }
    int component =
        levels == 1 && object instanceof Expr.Member member ? Swizzle.single(member.name()) : -1;
    return new Watch(
        object,
        location,
        Watch.Route.OBJECT,
        meanings.typeOf(location),
        space,
        component,
        meanings.variableOf(object));
  }

  /** The result of {@code read}, a call that only loads what {@code pointer} points to. */
  Value readThrough(Expr read, Expr pointer, Value address) {
    if (meanings.qualifiedTypeOf(pointer).value() instanceof Type.Pointer type) {
      return load(
          new Watch(read, pointer, Watch.Route.POINTER, type.target(), type.space(), -1, null),
          address,
          Scalar.INT);
    }
    return address.at(Level.VARYING);
  }

  /** The result of a {@code vload}, whose arguments together give {@code address}. */
  Value readVector(Expr.Call call, Value address) {
    if (meanings.qualifiedTypeOf(call.arguments().get(1)).value() instanceof Type.Pointer pointer
        && pointer.target() instanceof Scalar element) {
      Type loaded = new Type.Array(element, Builtins.loadedElements(call.name()));
      return load(
          new Watch(call, call, Watch.Route.VECTOR_LOAD, loaded, pointer.space(), -1, null),
          address,
          element);
    }
    return address.at(Level.VARYING);
  }

  private Value load(Watch watch, Value address, Type loaded) {
    boolean plain = loaded instanceof Scalar || loaded instanceof Type.Vector;
    Value value = address.pointingTo(plain ? Memory.NONE : Memory.WRITABLE);
    boolean unchanging =
        watch.space() == AddressSpace.CONSTANT
            || address.memory == Memory.READ_ONLY
            || frame.analysis.safeReads.contains(watch.read());
    if (address.level == Level.VARYING || (unchanging && !loaded.equals(Type.Opaque.UNKNOWN))) {
      return value;
    }
    boolean nameable =
        BuiltinTypes.withoutAtomics(watch.type()).size() > 0 && watch.type().canBeSpelled();
    if (!nameable || watch.space() == AddressSpace.PRIVATE) {
      return value.at(Level.VARYING);
    }
    int load = frame.analysis.loads.numberOf(watch);
    evaluator.variables.noteLoad(load);
    return value.at(Level.SHARED).withLoad(load);
  }

  /** Stores {@code value}, or combines it with what is there, and returns the stored value. */
  Value write(Expr object, Value value, boolean replaces) {
    Expr root = rootOf(object);
    Symbol variable = variableAt(root);
    if (variable == null) {
      address(object);
      AddressSpace space = meanings.qualifiedTypeOf(object).space();
      if (space != AddressSpace.LOCAL && space != AddressSpace.GLOBAL) {
        evaluator.variables.escape(value);
      }
      if (space.mayBeLocal()) {
        evaluator.variables.noteLocalWrite(meanings.variableOf(object));
      }
      return replaces ? value : value.at(Level.VARYING);
    }
    Value stored = value.join(selectors(object));
    if (!replaces) {
      stored = stored.join(evaluator.variables.read(variable));
    }
    evaluator.variables.assign(variable, stored, object.bare() instanceof Expr.Name);
    return stored;
  }

  Value address(Expr object) {
    Expr root = rootOf(object);
    Value address = selectors(object);
    if (!isMemory(root)) {
      return address
          .join(Uses.isObject(root) ? Value.UNIFORM : evaluator.evaluate(root))
          .join(PRIVATE_ADDRESS);
    }
    if (root instanceof Expr.Name) {
      return address.pointingTo(Memory.WRITABLE);
    }
    for (Node operand : root.children()) {
      address = address.join(evaluator.evaluate((Expr) operand));
    }
    return address;
  }

  /** The whole object that {@code object} is a part of. */
  private Expr rootOf(Expr object) {
    Expr root = object.bare();
    for (Expr whole = meanings.wholeOf(root); whole != null; whole = meanings.wholeOf(root)) {
      root = whole.bare();
    }
    return root;
  }

  /** The indexes that select {@code object} within its root. */
  private Value selectors(Expr object) {
    Value selectors = Value.UNIFORM;
    Expr part = object.bare();
    for (Expr whole = meanings.wholeOf(part); whole != null; whole = meanings.wholeOf(part)) {
      if (part instanceof Expr.Index index) {
        selectors = selectors.join(evaluator.evaluate(index.index()));
      }
      part = whole.bare();
    }
    return selectors.pointingTo(Memory.NONE);
  }

  /** Whether a root is reached through a pointer, or is a variable that the items share. */
  private boolean isMemory(Expr root) {
    if (root instanceof Expr.Name name) {
      Symbol symbol = meanings.symbolOf(name);
      return symbol != null && symbol.kind() == Symbol.Kind.VARIABLE && !symbol.isPrivate();
    }
    return Uses.isObject(root);
  }

  private @Nullable Symbol variableAt(Expr root) {
    Symbol symbol = root instanceof Expr.Name name ? meanings.symbolOf(name) : null;
    return symbol != null && symbol.isPrivate() ? symbol : null;
  }
}
