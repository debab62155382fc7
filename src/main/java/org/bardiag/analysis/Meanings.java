package org.bardiag.analysis;

import java.util.IdentityHashMap;
import java.util.Map;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** What the resolver found out about the nodes of one function body, or of the file scope. */
public final class Meanings {
  private static final Qualified UNKNOWN = Qualified.of(Type.Opaque.UNKNOWN);

  final Map<Node, Symbol> symbols = new IdentityHashMap<>();
  final Map<Node, Qualified> types = new IdentityHashMap<>();
  final Map<Node, Function> callees = new IdentityHashMap<>();
  final Map<Node, SyncBuiltin> syncs = new IdentityHashMap<>();

  /** Null for functions and for names that the device defines. */
  public @Nullable Symbol symbolOf(Expr.Name name) {
    return symbols.get(name);
  }

  /** Null if the declarator has no name or declares a function. */
  public @Nullable Symbol symbolOf(Declarator declarator) {
    return symbols.get(declarator);
  }

  public Qualified qualifiedTypeOf(Expr expression) {
    return types.getOrDefault(expression, UNKNOWN);
  }

  public Type typeOf(Expr expression) {
    return qualifiedTypeOf(expression).type();
  }

  /** The user's function that the call reaches; null for a built-in, or if we cannot tell which. */
  public @Nullable Function calleeOf(Expr.Call call) {
    return callees.get(call);
  }

  /** Null unless the call is a barrier site. */
  public @Nullable SyncBuiltin syncOf(Expr.Call call) {
    return syncs.get(call);
  }

  /** Whether the call names nothing that the user defined. */
  public boolean isBuiltin(Expr.Call call) {
    return types.get(call.callee()) == null;
  }

  public @Nullable Long constantValueOf(Expr expression) {
    return new Constants(this).valueOf(expression);
  }

  /**
   * The object of which an lvalue is a part: for {@code a.b[i]} it is {@code a.b} if that is an
   * array. Null if the lvalue is a whole variable, or is reached through a pointer.
   */
  public @Nullable Expr wholeOf(Expr lvalue) {
    Expr bare = lvalue.bare();
    if (bare instanceof Expr.Member member && !member.arrow()) {
      return member.base();
    }
    if (bare instanceof Expr.Index index) {
      Type base = typeOf(index.base());
      return base instanceof Type.Array || base instanceof Type.Vector ? index.base() : null;
    }
    return null;
  }

  /** The variable that an lvalue is, or is a part of. */
  public @Nullable Symbol variableOf(Expr lvalue) {
    Expr whole = lvalue;
    for (Expr next = wholeOf(whole); next != null; next = wholeOf(whole)) {
      whole = next;
    }
    return whole.bare() instanceof Expr.Name name ? symbolOf(name) : null;
  }
}
