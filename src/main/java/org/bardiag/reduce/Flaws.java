package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.reduce.Code.At;
import org.bardiag.source.LocatedException;
import org.bardiag.spec.Binder;
import org.bardiag.sweep.Overruns;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Type;

/**
 * Counts what would keep a draft from building, make it hang, or let it fail by chance. The counts
 * are rough, so they are only compared with those of the draft that it was made from.
 */
final class Flaws {
  private final Map<String, Long> counts = new HashMap<>();

  Flaws(Draft draft) {
    Code code = draft.code();
    add("unreadable", code.unreadable());
    add("no kernel", code.kernelNames().isEmpty() ? 1 : 0);
    for (At<Expr.Name> name : code.all(Expr.Name.class)) {
      boolean function = !draft.program().functions(name.node().name()).isEmpty();
      if (name.meanings().symbolOf(name.node()) == null
          && !function
          && !name.node().name().equals("get_local_id")) {
        counts.put("undeclared " + name.node().name(), 1L);
      }
    }
    for (At<Stmt> at : code.all(Stmt.class)) {
      add("stray jump", Syntax.needsOwner(at.node()) && Syntax.ownerOf(at) == null ? 1 : 0);
      add(
          "endless loop",
          at.node() instanceof Stmt.Loop loop && isEndless(loop, at, draft) ? 1 : 0);
      if (at.node() instanceof Stmt.Goto jump) {
        boolean found =
            Syntax.holds(
                at.function().body().block(),
                node -> node instanceof Stmt.Label label && label.name().equals(jump.label()));
        add("missing label", found ? 0 : 1);
        add(
            "endless jump",
            at.parent() instanceof Stmt.Block block && isUnconditionalLoop(jump, block) ? 1 : 0);
      }
    }
    for (Function function : code.functions()) {
      add(
          "no result",
          function.type().result().equals(Type.Opaque.VOID) || returns(function.body().block())
              ? 0
              : 1);
    }
    if (draft.setup().launch() != null) {
      countOverruns(draft);
    }
  }

  private void add(String flaw, long count) {
    counts.merge(flaw, count, Long::sum);
  }

  boolean exceed(Flaws earlier) {
    boolean wasBlind =
        earlier.counts.getOrDefault("unreadable", 0L) > counts.getOrDefault("unreadable", 0L);
    return !wasBlind
        && counts.entrySet().stream()
            .anyMatch(flaw -> flaw.getValue() > earlier.counts.getOrDefault(flaw.getKey(), 0L));
  }

  private void countOverruns(Draft draft) {
    try {
      add(
          "overrun",
          Overruns.count(
              draft.program().unit(),
              draft.signature(),
              Binder.bind(draft.spec(), draft.signature(), draft.launch().limits())));
    } catch (LocatedException unusable) {
      add("unusable launch", 1);
    }
  }

  private static boolean returns(Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      return !block.statements().isEmpty()
          && returns(block.statements().get(block.statements().size() - 1));
    }
    return statement instanceof Stmt.If choice
        ? choice.otherwise() != null && returns(choice.then()) && returns(choice.otherwise())
        : statement instanceof Stmt.Return;
  }

  /** Whether nothing in the loop changes what decides its end. */
  private static boolean isEndless(Stmt.Loop loop, At<?> at, Draft draft) {
    List<Stmt> body =
        loop.body() instanceof Stmt.Block block ? block.statements() : List.of(loop.body());
    if (body.stream().anyMatch(Flaws::leaves)) {
      return false;
    }
    Set<Symbol> changed = new HashSet<>();
    Stream.of(loop.test(), loop.step(), loop.body())
        .filter(Objects::nonNull)
        .forEach(
            part ->
                part.forEach(node -> changed.add(Syntax.variableChangedBy(node, at.meanings()))));
    List<Expr> tests = new ArrayList<>();
    addExitTests(loop.body(), true, tests);
    Expr cause = ExpressionEdits.causeTest(draft);
    if (cause != null && tests.stream().anyMatch(test -> test.span().equals(cause.span()))) {
      // Those that this test keeps in the loop wait at the barrier for good.
      return false;
    }
    if (loop.test() != null) {
      tests.add(loop.test());
    }
    return tests.stream()
        .noneMatch(test -> Syntax.holds(test, node -> mayChange(node, changed, at.meanings())));
  }

  /** Adds the innermost test around each way out of a loop; tells if one has no test yet. */
  private static boolean addExitTests(Node node, boolean breakLeaves, List<Expr> tests) {
    boolean exits = node instanceof Stmt.Break ? breakLeaves : leaves(node);
    boolean ownsBreaks = node instanceof Stmt.Loop || node instanceof Stmt.Switch;
    for (Node child : node.children()) {
      exits |= addExitTests(child, breakLeaves && !ownsBreaks, tests);
    }
    Expr test = Syntax.testOf(node);
    if (exits && test != null) {
      tests.add(test);
      return false;
    }
    return exits;
  }

  private static boolean mayChange(Node node, Set<Symbol> changed, Meanings meanings) {
    Symbol read = node instanceof Expr.Name name ? meanings.symbolOf(name) : null;
    return read != null
        && (changed.contains(read)
            || read.escapes()
            || !read.isPrivate()
            || (read.type() instanceof Type.Pointer pointer && !pointer.toConst()));
  }

  private static boolean isUnconditionalLoop(Stmt.Goto jump, Stmt.Block block) {
    List<Stmt> before =
        block.statements().stream()
            .filter(statement -> statement.span().end() <= jump.span().start())
            .dropWhile(
                statement ->
                    !(statement instanceof Stmt.Label label && label.name().equals(jump.label())))
            .toList();
    return !before.isEmpty()
        && before.stream().noneMatch(statement -> Syntax.holds(statement, Flaws::leaves));
  }

  private static boolean leaves(Node node) {
    return node instanceof Stmt.Break || node instanceof Stmt.Return || node instanceof Stmt.Goto;
  }
}
