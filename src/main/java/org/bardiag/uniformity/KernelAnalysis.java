package org.bardiag.uniformity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Body;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Symbol;
import org.bardiag.analysis.Uses;
import org.bardiag.flow.Routine;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Type;
import org.bardiag.uniformity.Value.Memory;

/** Analyses one kernel and all that it calls. */
public final class KernelAnalysis {
  /** Beyond this many combinations for one function, its arguments are taken to vary. */
  private static final int MAX_CONTEXTS = 32;

  final Loads loads = new Loads();
  final LocalRaces races = new LocalRaces(loads);
  final Needs needs = new Needs();

  /** The reads that an earlier analysis has shown not to race. */
  final Set<Expr> safeReads;

  private final Map<Function, Routine> routines;
  private final Map<Function, Map<String, Frame>> frames = new HashMap<>();
  private boolean widened;

  private KernelAnalysis(Map<Function, Routine> routines, Set<Expr> safeReads) {
    this.safeReads = safeReads;
    this.routines = routines;
  }

  /**
   * Decides what the instrumented kernel must check.
   *
   * @param routines the kernel and each function with sites that it reaches
   * @param sharedBuffers whether one argument's buffer may be written through another
   * @param voteEverywhere whether to keep the votes that could be dropped
   */
  public static Checks analyse(
      Function kernel,
      Map<Function, Routine> routines,
      boolean sharedBuffers,
      boolean voteEverywhere) {
    List<Value> arguments = new ArrayList<>();
    for (Symbol parameter : kernel.body().parameters()) {
      Memory memory = Memory.NONE;
      if (parameter.type() instanceof Type.Pointer pointer) {
        boolean readOnly =
            pointer.space() == AddressSpace.GLOBAL && !sharedBuffers && Uses.isOnlyRead(parameter);
        memory = readOnly ? Memory.READ_ONLY : Memory.WRITABLE;
      }
      arguments.add(Value.UNIFORM.pointingTo(memory));
    }
    KernelAnalysis analysis = new KernelAnalysis(routines, Collections.emptySet());
    Frame frame = analysis.frameOf(kernel, arguments, false);
    frame.endInterval(frame.exit);
    Set<Expr> safeReads = analysis.races.safeAmong(frame.executedLoads);
    // A call that was analysed with less than we knew of its arguments may hide a race.
    if (!safeReads.isEmpty() && !analysis.widened) {
      analysis = new KernelAnalysis(routines, safeReads);
      frame = analysis.frameOf(kernel, arguments, false);
    }
    return new Checks(kernel, analysis, frame, voteEverywhere);
  }

  /** The finished analysis of a call; {@code split} tells whether only some items may make it. */
  Frame frameOf(Function function, List<Value> arguments, boolean split) {
    Map<String, Frame> known = frames.computeIfAbsent(function, unused -> new HashMap<>());
    List<Value> context = arguments;
    if (known.size() >= MAX_CONTEXTS && !known.containsKey(key(arguments, split))) {
      widened = true;
      context = arguments.stream().map(unused -> Value.VARYING).toList();
    }
    Frame frame = known.get(key(context, split));
    if (frame == null) {
      Routine routine = routines.get(function);
      Body body = function.body();
      frame = new Frame(this, body.meanings(), routine == null ? Map.of() : routine.replaced());
      known.put(key(context, split), frame);
      Cohort entry = entry(body, routine == null ? body.slots() : routine.slots(), context, split);
      Cohort exit = entry;
      if (routine == null) {
        Evaluator evaluator = new Evaluator(frame, entry);
        evaluator.statements.follow(body.block());
        frame.variesByPath = evaluator.variables.variesByPath;
      } else {
        exit = new StepFlow(frame, entry).run(routine);
      }
      frame.exit = exit == null ? frame.exit : exit;
      needs.executedLoads.computeIfAbsent(function, unused -> new BitSet()).or(frame.executedLoads);
    }
    return frame;
  }

  private static String key(List<Value> arguments, boolean split) {
    StringBuilder key = new StringBuilder().append(split);
    for (Value argument : arguments) {
      key.append(argument.level.name().charAt(0)).append(argument.memory.name().charAt(0));
    }
    return key.toString();
  }

  private static Cohort entry(Body body, int slots, List<Value> arguments, boolean split) {
    Cohort entry = new Cohort(slots + 1);
    for (int i = 0; i < arguments.size(); i++) {
      entry.slots[body.parameters().get(i).slot()] =
          arguments.get(i).dependingOn(new BitSet()).withLoad(Loads.ofParameter(i));
    }
    entry.open.set(Cohort.CALLERS_TEST, split);
    entry.marks.set(Cohort.FUNCTION_MARK);
    entry.pendingLoads.set(Loads.OF_CALLER);
    return entry;
  }

  void noteTest(Node construct, Value decision) {
    needs.levels.merge(construct, decision.level, (a, b) -> a.compareTo(b) >= 0 ? a : b);
  }
}
