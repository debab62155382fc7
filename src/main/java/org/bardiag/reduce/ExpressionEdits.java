package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.bardiag.analysis.Symbol;
import org.bardiag.preprocess.Token;
import org.bardiag.reduce.Code.At;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Passes that simplify expressions and the variables in them. */
final class ExpressionEdits {
  private static final String ITEM_ID = "get_local_id(0)";
  private static final int SHORT_VALUE_TOKENS = 7;

  private ExpressionEdits() {}

  /** Gives every private variable a value, so that no deletion can leave one without. */
  static List<Edit> initialise(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    for (At<Declarator> at : draft.code().all(Declarator.class)) {
      Symbol variable = at.meanings().symbolOf(at.node());
      if (variable != null
          && variable.isPrivate()
          && at.node().initializer() == null
          && variable.type().size() > 0) {
        boolean aggregate =
            variable.type() instanceof Type.Array || variable.type() instanceof Struct;
        edits.add(
            Edit.replace(new Span(at.span().end(), at.span().end()), aggregate ? "= {0}" : "= 0"));
      }
    }
    return edits;
  }

  static List<Edit> toZero(Draft draft, boolean inCause) {
    return replaceAll(draft, inCause, "0", false);
  }

  static List<Edit> toOne(Draft draft, boolean inCause) {
    return replaceAll(draft, inCause, "1", true);
  }

  /** The simplest value that differs between work-items. */
  static List<Edit> toItemId(Draft draft, boolean inCause) {
    return draft.marks().barrier() == null ? List.of() : replaceAll(draft, inCause, ITEM_ID, true);
  }

  private static List<Edit> replaceAll(
      Draft draft, boolean inCause, String simple, boolean exceptSubscripts) {
    List<Edit> edits = new ArrayList<>();
    int length = Code.lex(simple).size();
    for (At<Expr> at : editable(draft, inCause)) {
      Expr expression = at.node();
      boolean simpler =
          Syntax.length(at.span()) > length
              || Syntax.holds(expression, node -> isVariable(node, at));
      Type type = at.meanings().typeOf(expression);
      boolean number =
          type instanceof Scalar || type instanceof Type.Vector || type.equals(Type.Opaque.UNKNOWN);
      if (simpler
          && number
          && !(at.parent() instanceof Stmt.Evaluate)
          && !draft.isMarked(at.span())
          && !(exceptSubscripts && isSubscript(at))) {
        edits.add(Edit.replace(at.span(), simple));
      }
    }
    return edits;
  }

  /** The cause's test at one stroke, which frees everything that it depended on. */
  static List<Edit> causeToItemId(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    Expr test = causeTest(draft);
    if (test != null && !draft.isMarked(test.span())) {
      edits.add(Edit.replace(test.span(), ITEM_ID));
      if (test.bare() instanceof Expr.Binary comparison) {
        edits.add(Edit.replace(comparison.right().span(), ITEM_ID));
      }
    }
    return edits;
  }

  static List<Edit> toOperand(Draft draft, boolean inCause) {
    List<Edit> edits = new ArrayList<>();
    for (At<Expr> at : editable(draft, inCause)) {
      Expr expression = at.node();
      boolean address = expression instanceof Expr.Unary unary && "*&".contains(unary.operator());
      if (isSubscript(at)
          || at.parent() instanceof Stmt.Loop
          || address
          || expression instanceof Expr.Member
          || expression instanceof Expr.Paren) {
        continue;
      }
      for (Node child : expression.children()) {
        boolean skipped =
            (expression instanceof Expr.Call || expression instanceof Expr.Index)
                && child.span().start() == at.span().start();
        if (child instanceof Expr
            && !(child instanceof Expr.InitList)
            && !skipped
            && !(expression instanceof Expr.Call call && call.name().startsWith("get_"))) {
          edits.add(
              Edit.replace(at.span(), Syntax.between("(", draft.code().tokens(child.span()), ")")));
        }
      }
    }
    return edits;
  }

  /** The expressions that may be replaced by other values, the largest first. */
  private static List<At<Expr>> editable(Draft draft, boolean inCause) {
    Expr cause = inCause ? null : causeTest(draft);
    List<At<Expr>> found = new ArrayList<>();
    for (At<Expr> at : draft.code().all(Expr.class)) {
      Node parent = at.parent();
      boolean fixed =
          at.node() instanceof Expr.InitList
              || at.node() instanceof Expr.TypeOperand
              || (cause != null && cause.span().contains(at.span()))
              || isPlace(at)
              || (parent instanceof Expr.Call call && call.callee().span().equals(at.span()))
              || Syntax.around(at, node -> isFrozen(node, at, draft)) != null;
      if (!fixed) {
        found.add(at);
      }
    }
    found.sort(Comparator.comparingInt(at -> -Syntax.length(at.span())));
    return found;
  }

  /** Whether the expression is assigned, or is the base of an access, rather than a value. */
  private static boolean isPlace(At<?> at) {
    Node parent = at.parent();
    if (parent instanceof Expr.Paren) {
      return true;
    }
    boolean first = parent != null && parent.span().start() == at.span().start();
    return parent instanceof Expr.Unary unary
        ? unary.modifies() || Set.of("&", "*").contains(unary.operator())
        : first
            && (parent instanceof Expr.Assign
                || parent instanceof Expr.Index
                || parent instanceof Expr.Member);
  }

  /** A barrier's arguments, an array's length, a loop's step and the inside of a subscript stay. */
  private static boolean isFrozen(Node outer, At<Expr> at, Draft draft) {
    if (outer instanceof Expr.Index index) {
      return index.index().span().contains(at.span())
          && !isSubscript(at)
          && draft.marks().barrier() != null
          && !draft.isMarked(index.span());
    }
    return outer instanceof Declarator.ArrayOf
        || (outer instanceof Expr.Call call
            && at.meanings().syncOf(call) != null
            && draft.marks().barrier() != null)
        || (outer instanceof Stmt.Loop loop
            && loop.step() != null
            && loop.step().span().contains(at.span()));
  }

  private static boolean isSubscript(At<Expr> at) {
    return at.parent() instanceof Expr.Index;
  }

  private static boolean isVariable(Node node, At<?> at) {
    return node instanceof Expr.Name name && at.meanings().symbolOf(name) != null;
  }

  static @Nullable Expr causeTest(Draft draft) {
    Token cause = draft.marks().cause();
    int index = cause == null ? -1 : draft.code().tokens().indexOf(cause);
    Expr innermost = null;
    for (At<Stmt> at : draft.code().all(Stmt.class)) {
      if (at.span().contains(new Span(index, index + 1))) {
        innermost = Syntax.testOf(at.node());
      }
    }
    return innermost;
  }

  /** Puts a variable's one value in the place of its name, which leaves the variable dead. */
  static List<Edit> inlineVariables(Draft draft) {
    Code code = draft.code();
    List<At<Expr.Name>> names = code.all(Expr.Name.class);
    List<Edit> edits = new ArrayList<>();
    for (At<Declarator> at : code.all(Declarator.class)) {
      Symbol variable = at.meanings().symbolOf(at.node());
      Expr value = at.node().initializer();
      if (variable == null
          || value == null
          || value instanceof Expr.InitList
          || variable.reassigned()
          || variable.escapes()
          || !Syntax.isPure(value, at.meanings())) {
        continue;
      }
      List<At<Expr.Name>> uses =
          names.stream()
              .filter(name -> variable.equals(name.meanings().symbolOf(name.node())))
              .toList();
      if (!uses.isEmpty()
          && (uses.size() == 1 || Syntax.length(value.span()) <= SHORT_VALUE_TOKENS)) {
        List<Token> tokens = Syntax.between("(", code.tokens(value.span()), ")");
        edits.add(
            uses.stream()
                .map(use -> Edit.replace(use.span(), tokens))
                .reduce(Edit.NONE, Edit::and));
      }
    }
    return edits;
  }

  /** Makes an assigned value the variable's first, in place of the assignment. */
  static List<Edit> foldAssignments(Draft draft) {
    Code code = draft.code();
    List<Edit> edits = new ArrayList<>();
    for (At<Declarator> declared : code.all(Declarator.class)) {
      Symbol variable = declared.meanings().symbolOf(declared.node());
      Expr first = declared.node().initializer();
      for (At<Expr.Assign> at :
          first == null ? List.<At<Expr.Assign>>of() : code.all(Expr.Assign.class)) {
        Expr value = at.node().value();
        if (first != null
            && at.parent() instanceof Stmt.Evaluate
            && at.node().target() instanceof Expr.Name name
            && variable != null
            && variable.equals(at.meanings().symbolOf(name))
            && code.count(name.name(), value.span()) == 0) {
          edits.add(
              Edit.replace(first.span(), code.tokens(value.span())).and(Edit.delete(at.span())));
        }
      }
    }
    return edits;
  }
}
