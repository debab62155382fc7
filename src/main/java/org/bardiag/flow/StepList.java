package org.bardiag.flow;

import java.util.ArrayList;
import java.util.List;

/** Collects the steps of one scope, with neighbouring actions under one guard. */
final class StepList {
  private final List<Step> steps = new ArrayList<>();
  private List<Action> run = new ArrayList<>();

  void act(Action action) {
    if (action instanceof Action.Plain plain && !plain.entries().isEmpty()) {
      endRun();
    }
    run.add(action);
    if (action.mayJump()) {
      endRun();
    }
  }

  /** Adds a declaration ahead of the run that is being collected. */
  void hoist(Step declaration) {
    steps.add(declaration);
  }

  void add(Step step) {
    endRun();
    steps.add(step);
  }

  void endRun() {
    if (!run.isEmpty()) {
      steps.add(new Step.Run(run));
      run = new ArrayList<>();
    }
  }

  /** The index that the next step will have, not counting a run that is being collected. */
  int size() {
    return steps.size();
  }

  /** Removes and returns the steps from {@code start} on. */
  List<Step> takeFrom(int start) {
    endRun();
    List<Step> tail = steps.subList(start, steps.size());
    List<Step> taken = new ArrayList<>(tail);
    tail.clear();
    return taken;
  }
}
