package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Walks declarations and code in order, binding names and giving each expression its type. */
final class Resolver implements DeclaredTypes.Operands {
  private final Program program;
  private final Meanings meanings = new Meanings();
  private final ExpressionTypes expressionTypes = new ExpressionTypes(meanings);
  private final DeclaredTypes declaredTypes;
  private final CallResolver calls;

  private Scope scope;
  private int liveSlots;
  private int slots;
  private boolean evaluated = true;
  private @Nullable String deferredBy;

  Resolver(Program program) {
    this.program = program;
    scope = program.fileScope;
    declaredTypes = new DeclaredTypes(this, program.constMembers);
    calls = new CallResolver(program, meanings);
  }

  Body resolve(External.Function function) {
    Stmt.Block block = program.unit().body(function);
    scope = new Scope(scope);
    List<Symbol> parameters = new ArrayList<>();
    for (Declaration parameter : function.parameters().parameters()) {
      parameters.add(declareParameter(parameter));
    }
    visit(block);
    new Uses(meanings).visit(block);
    return new Body(block, parameters, meanings, calls.evaluated, calls.doubts, slots);
  }

  private Symbol declareParameter(Declaration parameter) {
    Qualified type = declaredTypes.ofParameter(parameter);
    return declare(parameter.first(), Symbol.Kind.PARAMETER, type.with(AddressSpace.PRIVATE));
  }

  /** Declares all but functions, and returns each declarator's type. */
  List<Qualified> declare(Declaration declaration) {
    Qualified base = declaredTypes.base(declaration.specifiers());
    List<Qualified> types = new ArrayList<>();
    for (Declarator declarator : declaration.declarators()) {
      Qualified type = declaredTypes.derive(base, declaration, declarator);
      types.add(type);
      if (declarator.name() == null) {
        continue;
      }
      if (declaration.specifiers().has("typedef")) {
        declare(declarator, Symbol.Kind.TYPEDEF, type);
        if (type.type() instanceof Struct struct && type.space() == AddressSpace.UNQUALIFIED) {
          struct.nameAfter(declarator.text());
        }
      } else if (!(type.type() instanceof Type.Function)) {
        declareVariable(declaration, declarator, type);
      }
    }
    return types;
  }

  private void declareVariable(Declaration declaration, Declarator declarator, Qualified type) {
    AddressSpace space = type.space();
    if (type.type() instanceof Type.Opaque opaque && opaque.name().equals("sampler_t")) {
      space = AddressSpace.CONSTANT;
    } else if (space == AddressSpace.UNQUALIFIED) {
      boolean lasting =
          scope.isFile()
              || declaration.specifiers().has("static")
              || declaration.specifiers().has("extern");
      space = lasting ? AddressSpace.GLOBAL : AddressSpace.PRIVATE;
    }
    Symbol symbol = declare(declarator, Symbol.Kind.VARIABLE, type.with(space));
    Expr initializer = declarator.initializer();
    if (initializer != null && !(scope.isFile() && initializer instanceof Expr.Deferred)) {
      visit(initializer);
      if (type.isConst() || space == AddressSpace.CONSTANT) {
        symbol.constant = meanings.constantValueOf(initializer);
      }
    }
  }

  private Symbol declare(Declarator declarator, Symbol.Kind kind, Qualified type) {
    String name = declarator.text();
    Symbol symbol = new Symbol(name, kind, type, declarator.head().start());
    symbol.shadows = scope.find(name) != null || calls.wasCalled(name);
    if (symbol.isPrivate()) {
      symbol.slot = liveSlots++;
      slots = Math.max(slots, liveSlots);
    }
    scope.declare(symbol);
    meanings.symbols.put(declarator, symbol);
    return symbol;
  }

  private void visit(Node node) {
    if (node instanceof Declaration declaration) {
      declare(declaration);
    } else if (node instanceof Expr expression) {
      meanings.types.put(expression, typeOfVisited(expression));
    } else if (node instanceof Stmt.Block || node instanceof Stmt.Loop) {
      visitInScope(node);
    } else {
      if (node instanceof Stmt.Asm asm && SyncBuiltin.inAssembly(asm.code())) {
        throw new InconclusiveException(
            program.unit().position(asm.span()),
            "a barrier in inline assembly cannot be instrumented");
      }
      visitChildren(node);
    }
  }

  private void visitInScope(Node node) {
    Scope outer = scope;
    int outerSlots = liveSlots;
    scope = new Scope(outer);
    visitChildren(node);
    scope = outer;
    liveSlots = outerSlots;
  }

  private void visitChildren(Node node) {
    for (Node child : node.children()) {
      visit(child);
    }
  }

  private Qualified typeOfVisited(Expr expression) {
    if (expression instanceof Expr.Name name) {
      return bind(name);
    } else if (expression instanceof Expr.Call call) {
      return call(call);
    } else if (expression instanceof Expr.TypeOperand operand) {
      return declaredTypes.of(operand.type());
    } else if (expression instanceof Expr.Cast cast) {
      Qualified type = declaredTypes.of(cast.type());
      visit(cast.operand());
      return cast.operand() instanceof Expr.InitList ? type.with(AddressSpace.PRIVATE) : type;
    } else if (expression instanceof Expr.VectorLiteral literal) {
      literal.parts().forEach(this::visit);
      return declaredTypes.of(literal.type());
    } else if (expression instanceof Expr.Unevaluated query) {
      typeOf(query.operand());
    } else if (expression instanceof Expr.Deferred deferred) {
      String outer = deferredBy;
      deferredBy = deferred.description();
      visitInScope(deferred);
      deferredBy = outer;
    } else {
      visitChildren(expression);
      rejectChangeOfConstant(expression);
    }
    return expressionTypes.of(expression);
  }

  /** Rewriting may take the {@code const} away, and the device would then miss the error. */
  private void rejectChangeOfConstant(Expr expression) {
    Expr changed = expression.changed();
    Symbol variable = changed == null ? null : meanings.variableOf(changed);
    if (variable != null && variable.qualified().isConst()) {
      throw new InconclusiveException(
          program.unit().position(expression.span()), variable.name() + " is const");
    }
  }

  private Qualified bind(Expr.Name name) {
    Symbol symbol = scope.find(name.name());
    if (symbol == null) {
      return Qualified.of(DeviceNames.typeOf(name.name()));
    }
    meanings.symbols.put(name, symbol);
    symbol.lastUse = Math.max(symbol.lastUse, name.span().start());
    symbol.usedInType |= !evaluated;
    return symbol.qualified();
  }

  private Qualified call(Expr.Call call) {
    boolean direct = !call.name().isEmpty() && scope.find(call.name()) == null;
    if (!direct) {
      visit(call.callee());
    }
    call.arguments().forEach(this::visit);
    return Qualified.of(calls.resolve(call, direct, evaluated, deferredBy));
  }

  @Override
  public Scope scope() {
    return scope;
  }

  @Override
  public Qualified typeOf(Expr unevaluated) {
    boolean outer = evaluated;
    evaluated = false;
    visit(unevaluated);
    evaluated = outer;
    return meanings.qualifiedTypeOf(unevaluated);
  }

  @Override
  public @Nullable Long constant(Expr unevaluated) {
    typeOf(unevaluated);
    return meanings.constantValueOf(unevaluated);
  }
}
