package org.bardiag.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.analysis.Body;
import org.bardiag.analysis.Function;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.Struct;
import org.jspecify.annotations.Nullable;

/** Turns a function's statements into steps. */
public final class Lowering {
  private final Body body;
  private final Draft draft;
  private final Structure structure;
  private final Directives directives;
  private final GotoLoops gotoLoops;
  private final Targets targets;
  private final ExpressionLowering expressions;
  private final Declarations declarations;

  private Lowering(TranslationUnit unit, Body body) {
    this.body = body;
    draft = new Draft(body.slots());
    structure = new Structure(unit, body);
    directives = new Directives(unit.tokens());
    gotoLoops = new GotoLoops(structure, draft);
    targets = new Targets(structure, gotoLoops, draft);
    Harmless harmless = new Harmless(body.meanings());
    body.parameters().forEach(harmless::startsHarmless);
    expressions = new ExpressionLowering(body.meanings(), structure, draft, harmless, this::block);
    declarations =
        new Declarations(body.meanings(), draft, harmless, expressions, !gotoLoops.isEmpty());
  }

  /** The lockstep form of a kernel that holds sites, and of each function on the way to them. */
  public static Map<Function, Routine> lowerAll(TranslationUnit unit, Function kernel) {
    Map<Function, Routine> routines = new LinkedHashMap<>();
    Deque<Function> work = new ArrayDeque<>(List.of(kernel));
    while (!work.isEmpty()) {
      Function function = work.remove();
      Body body = function.body();
      if (!routines.containsKey(function)) {
        routines.put(function, new Lowering(unit, body).routine(function));
        for (Expr.Call call : body.siteCalls()) {
          Function callee = body.meanings().calleeOf(call);
          if (callee != null) {
            work.add(callee);
          }
        }
      }
    }
    return routines;
  }

  private Routine routine(Function function) {
    Stmt.Block block = body.block();
    sequence(block.statements());
    verbatim(directives.before(block.span().end() - 1));
    draft.resume(targets.of(block));
    if (function.type().result() instanceof Struct) {
      draft.constTokens.addAll(function.resultConstTokens());
    }
    return new Routine(
        function,
        directives.opening(block.span()),
        draft.steps.takeFrom(0),
        draft.targets,
        draft.replaced,
        draft.constTokens,
        draft.slots);
  }

  private void block(Stmt.Block block, List<Stmt> statements, Runnable last) {
    List<Step> steps =
        draft.collect(
            () -> {
              verbatim(directives.opening(block.span()));
              sequence(statements);
              last.run();
              verbatim(directives.before(block.span().end() - 1));
            });
    draft.steps.add(new Step.Scope(steps, false));
  }

  private void verbatim(Span span) {
    if (span.start() < span.end()) {
      draft.steps.hoist(new Step.Verbatim(span));
    }
  }

  private void sequence(List<Stmt> statements) {
    List<Action.@Nullable Plain> plain = new ArrayList<>();
    for (Stmt statement : statements) {
      boolean label = statement instanceof Stmt.Label || statement instanceof Stmt.Case;
      plain.add(label || structure.mustSplit(statement) ? null : plain(statement));
    }
    int[] runEnds = runEnds(statements, plain);
    int[] firstSteps = new int[statements.size()];
    for (int i = 0; i < statements.size(); i++) {
      Stmt statement = statements.get(i);
      Action.Plain action = plain.get(i);
      if (startsRun(statement, action)) {
        draft.steps.endRun();
      }
      firstSteps[i] = draft.steps.size();
      if (action == null
          || (statement instanceof Declaration named && !declarations.canStay(named, runEnds[i]))) {
        split(statement);
      } else {
        draft.steps.act(action);
      }
      for (GotoLoops.GotoLoop loop : gotoLoops.endingAt(statement)) {
        closeGotoLoop(loop, statements.subList(0, i + 1), firstSteps);
      }
    }
  }

  private Action.Plain plain(Stmt statement) {
    return targets.plain(directives.before(statement.span().start()), statement);
  }

  /** Whether the statement may be the start of a goto's loop, or else needs a guard of its own. */
  private boolean startsRun(Stmt statement, Action.@Nullable Plain action) {
    if (statement instanceof Declaration declaration) {
      return declarations.startsRun(declaration);
    }
    return action == null ? !(statement instanceof Stmt.Evaluate) : !action.entries().isEmpty();
  }

  /** For each statement, the token at which the guard around it will end. */
  private int[] runEnds(List<Stmt> statements, List<Action.@Nullable Plain> plain) {
    int[] ends = new int[statements.size()];
    boolean joinsNext = false;
    for (int i = ends.length - 1; i >= 0; i--) {
      Action.Plain action = plain.get(i);
      Stmt statement = statements.get(i);
      boolean continues = joinsNext && action != null && action.exits().isEmpty();
      ends[i] = continues ? ends[i + 1] : statement.span().end();
      joinsNext = action != null && !startsRun(statement, action);
    }
    return ends;
  }

  /** Wraps the last steps in a loop. One that starts inside an earlier loop takes in all of it. */
  private void closeGotoLoop(GotoLoops.GotoLoop loop, List<Stmt> statements, int[] firstSteps) {
    int first = statements.size() - 1;
    while (statements.get(first).span().start() > loop.span().start()) {
      first--;
    }
    while (first > 0 && firstSteps[first - 1] == firstSteps[first]) {
      first--;
    }
    int start = firstSteps[first];
    Target end = draft.newTarget();
    Jump fallOut = end.newJump(statements.get(first), structure.testsOf(loop.lastGoto()));
    draft.steps.act(new Action.Branch(null, true, fallOut));
    List<Step> steps = draft.steps.takeFrom(start);
    boolean hasSite = structure.hasSite(statements.get(first).span().through(loop.span()));
    draft.steps.add(new Step.Loop(new Span(0, 0), steps, loop.back(), hasSite, true));
    draft.resume(end);
    for (int i = first; i < statements.size(); i++) {
      firstSteps[i] = start;
    }
  }

  private void nested(Stmt statement) {
    sequence(List.of(statement));
  }

  private void split(Stmt statement) {
    int outerSlots = draft.liveSlots;
    if (statement instanceof Stmt.Loop loop) {
      boolean closed = !structure.isEntered(loop) && !structure.isLeft(loop);
      draft.steps.add(new Step.Scope(draft.collect(() -> loop(loop)), closed));
    } else {
      verbatim(directives.before(statement.span().start()));
      splitOther(statement);
    }
    draft.liveSlots = outerSlots;
  }

  private void splitOther(Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      block(block, block.statements(), () -> {});
    } else if (statement instanceof Declaration declaration) {
      declarations.hoist(declaration);
    } else if (statement instanceof Stmt.Label || statement instanceof Stmt.Case) {
      targets.reaching(statement, statement.span()).forEach(draft::resume);
    } else if (statement instanceof Stmt.Evaluate evaluate) {
      expressions.discard(evaluate.expression());
    } else if (statement instanceof Stmt.If choice
        && (structure.mustSplit(choice.then()) || structure.mustSplit(choice.otherwise()))) {
      choice(choice);
    } else if (statement instanceof Stmt.Switch selection
        && structure.mustSplit(selection.body())) {
      selection(selection);
    } else {
      for (Node child : statement.children()) {
        if (child instanceof Expr operand) {
          expressions.hoist(operand);
        }
      }
      draft.steps.act(targets.plain(new Span(0, 0), statement));
    }
  }

  private void branch(@Nullable Expr test, Node construct, Target target) {
    expressions.hoist(test);
    Jump jump = target.newJump(construct, structure.testsOf(construct));
    draft.steps.act(new Action.Branch(test, false, jump));
  }

  private void choice(Stmt.If choice) {
    Target end = draft.newTarget();
    Stmt otherwise = choice.otherwise();
    Target skipped = otherwise == null ? end : draft.newTarget();
    branch(choice.test(), choice, skipped);
    nested(choice.then());
    if (otherwise != null) {
      branch(null, choice, end);
      draft.resume(skipped);
      nested(otherwise);
    }
    draft.resume(end);
  }

  private void selection(Stmt.Switch selection) {
    expressions.hoist(selection.test());
    Enclosing tests = structure.testsOf(selection);
    List<Map.Entry<Stmt.Case, Jump>> cases = new ArrayList<>();
    boolean hasDefault = false;
    for (Stmt.Case label : structure.casesOf(selection)) {
      cases.add(Map.entry(label, targets.of(label).newJump(selection, tests)));
      hasDefault |= label.isDefault();
    }
    Target end = targets.of(selection);
    Jump unmatched = hasDefault ? null : end.newJump(selection, tests);
    draft.steps.act(new Action.Dispatch(selection.test(), cases, unmatched));
    nested(selection.body());
    draft.resume(end);
  }

  private void loop(Stmt.Loop loop) {
    Stmt start = loop.start();
    if (start instanceof Declaration declaration) {
      declarations.hoist(declaration);
    } else if (start != null) {
      nested(start);
    }
    Expr test = loop.test();
    Long constant = test == null ? Long.valueOf(1) : body.meanings().constantValueOf(test);
    if (!loop.testsFirst() && constant != null && constant == 0) {
      nested(loop.body());
      draft.resume(targets.continuing(loop));
    } else {
      repeat(loop, constant == null || constant == 0 ? test : null);
    }
    draft.resume(targets.of(loop));
  }

  private void repeat(Stmt.Loop loop, @Nullable Expr test) {
    Target end = targets.of(loop);
    // A test with a barrier in it must exist only once, so it goes to the top.
    boolean testAtTop = loop.testsFirst() && structure.mustSplit(test);
    if (test != null && loop.testsFirst() && !testAtTop) {
      branch(test, loop, end);
    }
    List<Step> steps =
        draft.collect(
            () -> {
              if (testAtTop) {
                branch(test, loop, end);
              }
              nested(loop.body());
              draft.resume(targets.continuing(loop));
              expressions.discard(loop.step());
              if (test != null && !testAtTop) {
                branch(test, loop, end);
              }
            });
    Span hints = new Span(directives.before(loop.span().start()).start(), loop.keyword());
    int from = loop.start() == null ? loop.keyword() : loop.start().span().end();
    boolean hasSite = structure.hasSite(new Span(from, loop.span().end()));
    draft.steps.add(new Step.Loop(hints, steps, null, hasSite, structure.isEntered(loop)));
  }
}
