package org.bardiag.uniformity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.analysis.SyncBuiltin;
import org.bardiag.analysis.Uses;
import org.bardiag.flow.Action;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Routine;
import org.bardiag.flow.Step;
import org.bardiag.flow.Target;
import org.bardiag.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Follows the cohorts through a routine's steps, again and again until its loops are stable. */
@SuppressWarnings("ReferenceEquality") // Nodes that look alike are still different nodes.
final class StepFlow {
  private final Frame frame;
  private final Needs needs;
  private final Tests tests = new Tests();
  private final Map<Step, LoopHead> heads = new IdentityHashMap<>();
  private final Cohort entry;
  private Cohorts cohorts;
  private boolean grew;

  StepFlow(Frame frame, Cohort entry) {
    this.frame = frame;
    this.entry = entry;
    needs = frame.analysis.needs;
    cohorts = new Cohorts(tests, entry);
  }

  /** The items at the routine's end, or null if none get there. */
  @Nullable Cohort run(Routine routine) {
    do {
      grew = false;
      cohorts = new Cohorts(tests, entry.copy());
      follow(routine.steps());
    } while ((tests.grew() && !heads.isEmpty()) || grew);
    return cohorts.on;
  }

  private void follow(List<Step> steps) {
    for (Step step : steps) {
      Cohort on = cohorts.on;
      if (step instanceof Step.Run run) {
        run.actions().forEach(this::act);
      } else if (step instanceof Step.Resume resume) {
        cohorts.resume(resume.target());
      } else if (step instanceof Step.Scope scope) {
        follow(scope.inner());
      } else if (step instanceof Step.Loop loop) {
        loop(loop);
      } else if (on != null) {
        followWhileOn(step, on);
      }
    }
  }

  private void followWhileOn(Step step, Cohort on) {
    Evaluator evaluator = new Evaluator(frame, on);
    if (step instanceof Step.Declare declare) {
      boolean initialized = declare.start() == Step.Start.AS_WRITTEN;
      evaluator.statements.declare(
          declare.declarator(), initialized ? declare.declarator().initializer() : null);
    } else if (step instanceof Step.DeclareTemp declare) {
      evaluator.variables.assign(declare.temp().slot(), Value.UNIFORM, true);
    } else if (step instanceof Step.Sync sync) {
      evaluator.variables.assign(sync.result().slot(), sync(sync, on, evaluator), true);
    } else if (step instanceof Step.Invoke invoke) {
      List<Value> arguments = evaluator.arguments(invoke.call());
      noteDeciders(on);
      Frame callee = frame.analysis.frameOf(invoke.callee(), arguments, !on.open.isEmpty());
      evaluator.variables.assign(
          invoke.result().slot(), callee.returnTo(frame, on, arguments), true);
    }
  }

  private void act(Action action) {
    if (action instanceof Action.Plain plain) {
      for (Action.Entry label : plain.entries()) {
        cohorts.resume(label.target());
      }
    }
    Cohort on = cohorts.on;
    if (on == null) {
      return;
    }
    Evaluator evaluator = new Evaluator(frame, on);
    if (action instanceof Action.Plain plain) {
      plain(plain, on, evaluator);
    } else if (action instanceof Action.Store store) {
      boolean replacesIt = frame.replaced.get(store.code()) == store.temp();
      Value value = replacesIt ? evaluator.compute(store.code()) : evaluator.evaluate(store.code());
      evaluator.variables.assign(store.temp().slot(), value, true);
    } else if (action instanceof Action.Initialize initialize) {
      evaluator.statements.declare(initialize.declarator(), initialize.code());
    } else if (action instanceof Action.Branch branch) {
      decide(on, List.of(branch.jump()), branch.code(), evaluator);
      cohorts.on = branch.code() == null ? null : on;
    } else if (action instanceof Action.Dispatch dispatch) {
      List<Jump> jumps = new ArrayList<>();
      dispatch.cases().forEach(label -> jumps.add(label.getValue()));
      if (dispatch.unmatched() != null) {
        jumps.add(dispatch.unmatched());
      }
      decide(on, jumps, dispatch.code(), evaluator);
      cohorts.on = null;
    }
    if (evaluator.variables.variesByPath) {
      needs.varyingByPath.add(action);
    }
  }

  private void plain(Action.Plain plain, Cohort on, Evaluator evaluator) {
    if (!plain.entries().isEmpty()) {
      evaluator.variables.noteJump(Value.VARYING);
    }
    evaluator.statements.follow(plain.code());
    if (!plain.exits().isEmpty()) {
      split(on, plain.exits(), evaluator.variables.jumps);
      boolean always = plain.exits().get(0).origin().span().equals(plain.code().span());
      cohorts.on = always ? null : on;
    }
  }

  private void decide(Cohort on, List<Jump> jumps, @Nullable Expr test, Evaluator evaluator) {
    Value decision = evaluator.evaluate(test);
    frame.analysis.noteTest(jumps.get(0).origin(), decision);
    split(on, jumps, decision);
  }

  private void split(Cohort on, List<Jump> jumps, Value decision) {
    if (!decision.isUniform()) {
      on.open.set(tests.note(jumps, decision));
    } else if (on.open.length() > Cohort.CALLERS_TEST + 1) {
      Jump earlier = tests.jumpsOf(on.open.length() - 1).get(0);
      jumps.forEach(jump -> needs.splitEarlierBy.put(jump, earlier));
    }
    for (Jump jump : jumps) {
      cohorts.send(on.copy(), jump.target());
    }
  }

  private Value sync(Step.Sync sync, Cohort on, Evaluator evaluator) {
    SyncBuiltin builtin = sync.builtin();
    Value shared = Value.UNIFORM;
    for (Expr argument : sync.sharedArguments()) {
      shared = shared.join(evaluator.evaluate(argument));
    }
    if (builtin.kind() == SyncBuiltin.Kind.WAIT) {
      List<Expr> arguments = sync.call().arguments();
      Expr event = Uses.singleEvent(arguments.get(1));
      shared =
          event == null
              ? shared
              : evaluator.evaluate(arguments.get(0)).join(evaluator.evaluate(event));
    }
    if (!shared.isUniform()) {
      needs.comparisons.add(sync);
    }
    if (!on.open.isEmpty()) {
      needs.votes.add(sync);
    }
    noteDeciders(on);
    if (builtin.synchronizes()) {
      needs.pendingLoads.computeIfAbsent(sync, unused -> new BitSet()).or(on.pendingLoads);
      frame.endInterval(on);
      on.pendingLoads.clear();
      on.pendingWrites.clear();
    }
    // A copy writes, and a collective is no fence for the writes before it.
    if (builtin.kind() != SyncBuiltin.Kind.BARRIER && builtin.kind() != SyncBuiltin.Kind.WAIT) {
      on.pendingWrites.set(LocalRaces.UNFENCED);
    }
    if (!builtin.subGroup()) {
      on.passSite();
    }
    return builtin.hasUniformResult() ? Value.UNIFORM : Value.VARYING;
  }

  private void noteDeciders(Cohort on) {
    for (int test = on.open.nextSetBit(0); test >= 0; test = on.open.nextSetBit(test + 1)) {
      for (Jump jump : tests.jumpsOf(test)) {
        frame.decides(jump, tests.valueOf(test).loads);
      }
    }
  }

  private void loop(Step.Loop loop) {
    LoopHead head = heads.computeIfAbsent(loop, unused -> new LoopHead(heads.size() + 1));
    int start = cohorts.now();
    Target backTarget = loop.back();
    Cohort entering = backTarget != null || cohorts.on == null ? null : cohorts.on.copy();
    Cohort top = head.widen(backTarget == null ? cohorts.on : null);
    if (backTarget == null) {
      cohorts.on = top;
    } else if (top != null) {
      cohorts.send(top, backTarget);
    }
    if (top != null) {
      top.marks.set(head.mark);
    }
    cohorts.waiting().forEach(cohort -> cohort.marks.set(head.mark));

    cohorts.heldOpen.push(head.openTests());
    follow(loop.inner());
    Cohort back = backTarget == null ? cohorts.on : cohorts.take(backTarget);
    cohorts.on = null;
    if (back != null) {
      cohorts.closeTests(back);
      grew |= head.absorb(back, entering);
      if (!back.open.isEmpty()) {
        needs.votes.add(loop);
      }
      if (back.marks.get(head.mark)) {
        needs.loopsThatMaySkipSites.add(loop);
      }
    }
    cohorts.heldOpen.pop();
    for (Cohort cohort : cohorts.waiting()) {
      if (cohort.joinedAt > start) {
        leave(cohort, entering, tests.openInBoth(cohort.open, head.openTests()));
      }
    }
  }

  /** Items that leave a loop in different iterations disagree on whatever it changed. */
  private static void leave(Cohort leaving, @Nullable Cohort entering, Value split) {
    for (int slot = 0; slot < leaving.slots.length && !split.isUniform(); slot++) {
      if (entering == null || entering.slots[slot] != leaving.slots[slot]) {
        leaving.slots[slot] = leaving.slots[slot].join(split).fresh();
      }
    }
  }
}
