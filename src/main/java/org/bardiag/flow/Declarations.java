package org.bardiag.flow;

import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Specifiers;
import org.bardiag.types.Scalar;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Places declarations. One whose variables are needed beyond its run is hoisted ahead of the run's
 * guard, and leaves its initialiser behind if that could fault.
 */
final class Declarations {
  private final Meanings meanings;
  private final Draft draft;
  private final Harmless harmless;
  private final ExpressionLowering expressions;

  /**
   * In a goto's loop, an item that is off may pass the declaration of a variable it still needs.
   */
  private final boolean mayRepeat;

  Declarations(
      Meanings meanings,
      Draft draft,
      Harmless harmless,
      ExpressionLowering expressions,
      boolean mayRepeat) {
    this.meanings = meanings;
    this.draft = draft;
    this.harmless = harmless;
    this.expressions = expressions;
    this.mayRepeat = mayRepeat;
  }

  /** Whether moving the declaration ahead of earlier statements could change what a name means. */
  boolean startsRun(Declaration declaration) {
    boolean starts = declaresType(declaration);
    for (Declarator declarator : declaration.declarators()) {
      starts |= isUnsized(declarator) || mustStayInPlace(declarator);
    }
    return starts;
  }

  private boolean mustStayInPlace(Declarator declarator) {
    Symbol symbol = meanings.symbolOf(declarator);
    return isBlock(declarator) || (symbol != null && symbol.shadows());
  }

  /** A block cannot be assigned, and takes copies of variables where it is declared. */
  private boolean isBlock(Declarator declarator) {
    Symbol symbol = meanings.symbolOf(declarator);
    return symbol != null
        && symbol.type() instanceof Type.Pointer pointer
        && pointer.target() instanceof Type.Function;
  }

  private static boolean declaresType(Declaration declaration) {
    return declaration.specifiers().base() instanceof Specifiers.Tagged tagged
        && (tagged.body() != null || declaration.first().name() == null);
  }

  private static boolean isUnsized(Declarator declarator) {
    return declarator.outermost() instanceof Declarator.ArrayOf array && array.length() == null;
  }

  /** Whether it can stay under the guard of a run that ends before the token {@code runEnd}. */
  boolean canStay(Declaration declaration, int runEnd) {
    boolean stays = !declaresType(declaration);
    for (Declarator declarator : declaration.declarators()) {
      Symbol symbol = meanings.symbolOf(declarator);
      Expr initializer = declarator.initializer();
      stays &=
          symbol != null
              && symbol.isPrivate()
              && symbol.lastUse() < runEnd
              && !symbol.escapes()
              && !symbol.usedInType()
              && (symbol.reassigned() || initializer == null || !harmless.test(initializer));
    }
    return stays;
  }

  void hoist(Declaration declaration) {
    for (Declarator declarator : declaration.declarators()) {
      Symbol symbol = meanings.symbolOf(declarator);
      if (mustStayInPlace(declarator)) {
        draft.steps.endRun();
      }
      if (symbol == null
          || !symbol.isPrivate()
          || isBlock(declarator)
          || keepsInitializer(symbol, declarator.initializer())) {
        draft.steps.hoist(new Step.Declare(declaration, declarator, Step.Start.AS_WRITTEN));
      } else {
        split(declaration, declarator, symbol);
      }
    }
  }

  private boolean keepsInitializer(Symbol variable, @Nullable Expr initializer) {
    if (initializer == null || !harmless.test(initializer)) {
      return false;
    }
    harmless.startsWith(variable, initializer);
    return !mayRepeat || harmless.isFixed(variable);
  }

  private void split(Declaration declaration, Declarator declarator, Symbol variable) {
    // A defined start keeps the variable from being live around an enclosing loop.
    Type type = variable.type();
    boolean simple =
        type instanceof Scalar
            || type instanceof Type.Vector
            || type instanceof Type.Pointer
            || type.equals(Type.Opaque.EVENT);
    Step.Start start = simple && !mayRepeat ? Step.Start.ZERO : Step.Start.UNDEFINED;
    Step declare = new Step.Declare(declaration, declarator, start);
    Expr initializer = declarator.initializer();
    if (initializer == null) {
      draft.steps.hoist(declare);
      return;
    }
    for (int token : variable.qualified().constTokens()) {
      if (token < declaration.span().start() || declaresType(declaration)) {
        draft.constTokens.add(token);
      }
    }
    if (isUnsized(declarator)) {
      // Its length is taken from the initialiser, so that must have its temporaries.
      expressions.hoist(initializer);
      draft.steps.hoist(declare);
    } else {
      draft.steps.hoist(declare);
      expressions.hoist(initializer);
    }
    draft.steps.act(new Action.Initialize(declaration, declarator, initializer));
  }
}
