package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Expr;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Decides, for each call in one body, whether it reaches a user's function or a built-in. */
final class CallResolver {
  final List<Expr.Call> evaluated = new ArrayList<>();
  final List<Body.Doubt> doubts = new ArrayList<>();

  private final Program program;
  private final Meanings meanings;
  private final Set<String> calledNames = new HashSet<>();

  CallResolver(Program program, Meanings meanings) {
    this.program = program;
    this.meanings = meanings;
  }

  boolean wasCalled(String name) {
    return calledNames.contains(name);
  }

  /**
   * Resolves a call whose arguments have their types, and returns its own.
   *
   * @param direct whether the callee is a function's name, rather than a block
   * @param deferredBy the construct around the call that we cannot rewrite, if any
   */
  Type resolve(Expr.Call call, boolean direct, boolean runs, @Nullable String deferredBy) {
    String name = call.name();
    calledNames.add(name);
    InconclusiveException unreadable = program.unreadable(name);
    if (runs && unreadable != null) {
      throw unreadable;
    }
    if (!direct) {
      return Type.Opaque.UNKNOWN;
    }
    List<Type> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      arguments.add(meanings.qualifiedTypeOf(argument).value());
    }
    List<Function> candidates = candidates(name, arguments);
    if (candidates.isEmpty() && !program.isUnreadable(name)) {
      return builtin(call, arguments, runs, deferredBy);
    }
    meanings.types.put(call.callee(), Qualified.of(Type.Opaque.UNKNOWN));
    boolean sure = candidates.size() == 1 && !program.isUnreadable(name);
    if (runs && deferredBy != null) {
      doubts.add(new Body.Doubt(candidates, insideDeferred(call, deferredBy)));
    } else if (runs && !sure) {
      String problem = "bardiag cannot tell which overload of " + name + " this calls";
      doubts.add(new Body.Doubt(candidates, failure(call, problem + ", and one has a barrier")));
    } else if (runs) {
      meanings.callees.put(call, candidates.get(0));
      evaluated.add(call);
    }
    return sure ? candidates.get(0).type().result() : Type.Opaque.UNKNOWN;
  }

  private List<Function> candidates(String name, List<Type> arguments) {
    List<Function> all = program.functions(name);
    if (all.size() == 1 && !DeclaredTypes.has(all.get(0).attributes(), "overloadable")) {
      return all.get(0).type().parameters().size() == arguments.size() ? all : List.of();
    }
    List<Function> best = new ArrayList<>(Overloads.best(all, arguments));
    if (SyncBuiltin.named(name) != null || Builtins.isHarmless(name)) {
      best.removeIf(function -> !Overloads.fitsExactly(function, arguments));
    }
    return best;
  }

  private Type builtin(
      Expr.Call call, List<Type> arguments, boolean runs, @Nullable String deferredBy) {
    String name = call.name();
    String obstacle = SyncBuiltin.obstacle(name);
    if (runs && obstacle == null && program.mayReachSite(name) && SyncBuiltin.named(name) == null) {
      obstacle = "no definition of " + name + " takes these arguments";
    }
    if (runs && obstacle != null) {
      throw failure(call, obstacle);
    }
    SyncBuiltin sync = SyncBuiltin.named(name);
    if (sync == null) {
      return Builtins.resultOf(name, arguments);
    }
    if (!takes(sync, arguments.size())) {
      throw failure(call, name + " does not take " + arguments.size() + " arguments");
    }
    if (runs) {
      if (deferredBy != null) {
        throw insideDeferred(call, deferredBy);
      }
      meanings.syncs.put(call, sync);
      evaluated.add(call);
    }
    return switch (sync.kind()) {
      case BARRIER, WAIT -> Type.Opaque.VOID;
      case COPY -> Type.Opaque.EVENT;
      case GUARDED -> Type.Opaque.UNKNOWN;
      case COLLECTIVE -> collectiveResult(sync, arguments.get(0));
    };
  }

  private static Type collectiveResult(SyncBuiltin sync, Type operand) {
    boolean narrow = operand instanceof Scalar scalar && scalar.compareTo(Scalar.INT) < 0;
    return sync.isPredicate() || narrow ? Scalar.INT : operand;
  }

  private static boolean takes(SyncBuiltin sync, int count) {
    return switch (sync.kind()) {
      case BARRIER -> count == 1 || (count == 2 && !sync.name().equals("barrier"));
      case WAIT -> count == 2;
      case COPY -> count >= 4;
      case COLLECTIVE, GUARDED -> count >= 1;
    };
  }

  private InconclusiveException insideDeferred(Expr.Call call, String construct) {
    return failure(call, "a barrier inside " + construct + " cannot be instrumented");
  }

  private InconclusiveException failure(Expr.Call call, String problem) {
    return new InconclusiveException(program.unit().position(call.span()), problem);
  }
}
