package org.bardiag.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Notes on each variable how a body uses it: whether it is assigned, whether its address is taken,
 * and where its value goes. The last shows which buffers a kernel never writes.
 *
 * <p>An expression is visited with its sink, which is told of each variable whose value may end up
 * in the expression's own. A load from memory ends the trail, since storing a pointer in memory
 * already counts as writing through it.
 */
@SuppressWarnings("UnnecessaryLambda") // Named sinks read better than method references.
public final class Uses {
  private interface Sink extends Consumer<Symbol> {}

  private static final Sink DROPPED = symbol -> {};
  private static final Sink WRITTEN_THROUGH = symbol -> symbol.writtenThrough = true;

  private final Meanings meanings;

  Uses(Meanings meanings) {
    this.meanings = meanings;
  }

  /** Whether nothing is written through this pointer, or through any pointer derived from it. */
  public static boolean isOnlyRead(Symbol pointer) {
    Set<Symbol> seen = new HashSet<>();
    Deque<Symbol> work = new ArrayDeque<>(List.of(pointer));
    while (!work.isEmpty()) {
      Symbol symbol = work.remove();
      if (!seen.add(symbol)) {
        continue;
      }
      if (symbol.writtenThrough || symbol.escapes) {
        return false;
      }
      work.addAll(symbol.copiedInto);
      for (Symbol.Argument argument : symbol.passedAs) {
        Body callee = argument.function().readableBody();
        if (callee == null) {
          return false;
        }
        work.add(callee.parameters().get(argument.index()));
      }
    }
    return true;
  }

  void visit(Node node) {
    if (node instanceof Declaration declaration) {
      for (Declarator declarator : declaration.declarators()) {
        Symbol variable = meanings.symbolOf(declarator);
        if (variable != null && declarator.initializer() != null) {
          value(declarator.initializer(), into(variable));
        }
      }
    } else if (node instanceof Stmt.Return jump && jump.value() != null) {
      value(jump.value(), WRITTEN_THROUGH);
    } else if (node instanceof Stmt.Asm asm) {
      for (Expr operand : asm.operands()) {
        value(operand, WRITTEN_THROUGH);
        address(operand, WRITTEN_THROUGH, true);
      }
    } else if (node instanceof Expr expression) {
      value(expression, DROPPED);
    } else {
      node.children().forEach(this::visit);
    }
  }

  private static Sink into(Symbol variable) {
    return variable.isPrivate() ? symbol -> symbol.copiedInto.add(variable) : WRITTEN_THROUGH;
  }

  private void value(Expr parenthesized, Sink sink) {
    Expr expression = parenthesized.bare();
    if (isObject(expression)) {
      read(expression, sink);
    } else if (expression instanceof Expr.Assign assign) {
      Symbol variable = write(assign.target(), sink);
      // The assignment's own value is followed through the variable.
      value(assign.value(), variable == null ? WRITTEN_THROUGH : into(variable));
    } else if (expression instanceof Expr.Unary unary && unary.modifies()) {
      write(unary.operand(), sink);
    } else if (expression instanceof Expr.Unary unary && unary.operator().equals("&")) {
      address(unary.operand(), sink, true);
    } else if (expression instanceof Expr.Call call) {
      call(call, sink);
    } else if (expression instanceof Expr.Statements statements) {
      Expr result = statements.result();
      for (Stmt statement : statements.block().statements()) {
        if (result != null && statement.span().contains(result.span())) {
          value(result, sink);
        } else {
          visit(statement);
        }
      }
    } else if (expression instanceof Expr.Deferred deferred) {
      deferred.forEach(this::capture);
    } else if (!(expression instanceof Expr.Unevaluated)) {
      // A compound literal is an object, which anything may be read back from.
      boolean stored =
          expression instanceof Expr.Cast cast && cast.operand() instanceof Expr.InitList;
      for (Node child : expression.children()) {
        if (child instanceof Expr operand) {
          value(operand, stored ? WRITTEN_THROUGH : sink);
        }
      }
    }
  }

  private void capture(Node node) {
    Symbol symbol = node instanceof Expr.Name name ? meanings.symbolOf(name) : null;
    if (symbol != null) {
      symbol.escapes = true;
    }
  }

  /** Whether the expression names a variable, memory, or a part of something. */
  public static boolean isObject(Expr expression) {
    return expression instanceof Expr.Name
        || expression instanceof Expr.Member
        || expression instanceof Expr.Index
        || (expression instanceof Expr.Unary unary && unary.operator().equals("*"));
  }

  private void read(Expr object, Sink sink) {
    Type type = meanings.typeOf(object);
    boolean mayDecay = type instanceof Type.Array || type.equals(Type.Opaque.UNKNOWN);
    address(object, mayDecay ? sink : DROPPED, mayDecay);
    Symbol variable = meanings.variableOf(object);
    if (variable != null) {
      sink.accept(variable);
    }
  }

  private @Nullable Symbol write(Expr object, Sink sink) {
    address(object, WRITTEN_THROUGH, false);
    Symbol variable = meanings.variableOf(object);
    if (variable != null) {
      variable.reassigned = true;
      sink.accept(variable);
    }
    return variable;
  }

  /** Visits what is computed to find an object; {@code sink} is where its address goes. */
  private void address(Expr parenthesized, Sink sink, boolean taken) {
    Expr object = parenthesized.bare();
    Expr whole = meanings.wholeOf(object);
    if (whole != null) {
      address(whole, sink, taken);
      if (object instanceof Expr.Index index) {
        value(index.index(), sink);
      }
    } else if (object instanceof Expr.Name) {
      if (taken) {
        capture(object);
      }
    } else if (isObject(object)) {
      for (Node operand : object.children()) {
        value((Expr) operand, sink);
      }
    } else {
      value(object, WRITTEN_THROUGH);
    }
  }

  private void call(Expr.Call call, Sink sink) {
    Function callee = meanings.calleeOf(call);
    SyncBuiltin sync = meanings.syncOf(call);
    boolean reads = meanings.isBuiltin(call) && Builtins.onlyReads(call.name());
    boolean passesOn = meanings.isBuiltin(call) && Builtins.isHarmless(call.name());
    value(call.callee(), DROPPED);
    for (int i = 0; i < call.arguments().size(); i++) {
      Expr argument = call.arguments().get(i).bare();
      if (callee != null) {
        Symbol.Argument parameter = new Symbol.Argument(callee, i);
        value(argument, symbol -> symbol.passedAs.add(parameter));
      } else if (sync != null && sync.kind() == SyncBuiltin.Kind.WAIT && i == 1) {
        Expr event = singleEvent(argument);
        value(event == null ? argument : event, DROPPED);
      } else {
        boolean source = sync != null && sync.kind() == SyncBuiltin.Kind.COPY && i > 0;
        value(argument, passesOn ? sink : reads || source ? DROPPED : WRITTEN_THROUGH);
      }
    }
  }

  /** The {@code e} of an event list {@code &e}, which is only read and so does not escape. */
  public static @Nullable Expr singleEvent(Expr list) {
    return list.bare() instanceof Expr.Unary unary
            && unary.operator().equals("&")
            && unary.operand().bare() instanceof Expr.Name event
        ? event
        : null;
  }
}
