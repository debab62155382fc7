package org.bardiag.uniformity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.analysis.Function;
import org.bardiag.flow.Action;
import org.bardiag.flow.Enclosing;
import org.bardiag.flow.Jump;
import org.bardiag.flow.Step;
import org.bardiag.syntax.Node;
import org.jspecify.annotations.Nullable;

/** What one instrumented kernel must check at run time, and whom to blame if a check fails. */
public final class Checks {
  /** A read whose value must last until the next barrier, and the jumps that it decides. */
  public record Watched(int number, Watch watch, List<Jump> decided) {}

  private final Function kernel;
  private final Needs needs;
  private final boolean voteEverywhere;
  private final BitSet watchedLoads = new BitSet();
  private final Map<Integer, Watched> watches = new LinkedHashMap<>();
  private final BitSet pendingAtEnd;

  Checks(Function kernel, KernelAnalysis analysis, Frame frame, boolean voteEverywhere) {
    this.kernel = kernel;
    this.voteEverywhere = voteEverywhere;
    needs = analysis.needs;
    frame.deciders.replaceAll(
        (jump, loads) ->
            Loads.reads(loads.get(Loads.ESCAPED) ? Loads.union(loads, frame.escapedLoads) : loads));
    frame.deciders.values().forEach(watchedLoads::or);
    for (int load = watchedLoads.nextSetBit(0);
        load >= 0;
        load = watchedLoads.nextSetBit(load + 1)) {
      watches.put(load, new Watched(watches.size(), analysis.loads.get(load), new ArrayList<>()));
    }
    frame.deciders.forEach(
        (jump, loads) -> among(loads).forEach(watched -> watched.decided().add(jump)));
    pendingAtEnd = frame.exit.pendingLoads;
  }

  /** Whether the kernel votes anywhere. If not, it cannot diverge, and only counts. */
  public boolean any() {
    return voteEverywhere
        || !needs.votes.isEmpty()
        || !needs.comparisons.isEmpty()
        || !watches.isEmpty();
  }

  public boolean votes(Step.Sync site, Function owner) {
    return voteEverywhere
        || needs.votes.contains(site)
        || compares(site)
        || !dueAt(site, owner).isEmpty();
  }

  /** Whether the site's shared arguments may differ between items. */
  public boolean compares(Step.Sync site) {
    return voteEverywhere || needs.comparisons.contains(site);
  }

  /** The watches for which the site may be the next barrier. */
  public List<Watched> dueAt(Step.Sync site, Function owner) {
    BitSet pending = needs.pendingLoads.getOrDefault(site, new BitSet());
    return pending.get(Loads.OF_CALLER) && !owner.equals(kernel) ? watches() : among(pending);
  }

  /** The watches after whose read the kernel may end without a barrier. */
  public List<Watched> dueAtEnd() {
    return among(pendingAtEnd);
  }

  private List<Watched> among(BitSet loads) {
    BitSet due = (BitSet) loads.clone();
    due.and(watchedLoads);
    List<Watched> found = new ArrayList<>();
    for (int load = due.nextSetBit(0); load >= 0; load = due.nextSetBit(load + 1)) {
      found.add(watches.get(load));
    }
    return found;
  }

  /**
   * Whether the group must agree on going round. Once it has diverged, the items that are on park
   * at their next site, so a uniform loop can do without only if each iteration has one.
   */
  public boolean votes(Step.Loop loop) {
    return loop.hasSite()
        && any()
        && (voteEverywhere
            || loop.back() != null
            || needs.votes.contains(loop)
            || needs.loopsThatMaySkipSites.contains(loop));
  }

  public List<Watched> watches() {
    return new ArrayList<>(watches.values());
  }

  /** Whether the function makes a watched read, itself or through calls. */
  public boolean watchesIn(Function function) {
    BitSet executed = needs.executedLoads.get(function);
    return executed != null && executed.intersects(watchedLoads);
  }

  /** Whether the node is a construct whose test may differ between items. */
  public boolean maySplit(Node construct) {
    return needs.levels.getOrDefault(construct, Value.Level.UNIFORM) != Value.Level.UNIFORM;
  }

  /** Whether the action makes a value vary only by the path that an item takes. */
  public boolean variesByPath(Action action) {
    return needs.varyingByPath.contains(action);
  }

  /** The construct to blame when only some items take the jump. */
  public Node blame(Jump jump) {
    Node own = leastUniform(jump.tests());
    Jump earlier = needs.splitEarlierBy.get(jump);
    if (own == null && earlier != null) {
      own = leastUniform(earlier.tests());
    }
    if (own != null) {
      return own;
    }
    return jump.tests() == null ? jump.origin() : jump.tests().construct();
  }

  /** The innermost of the tests that are least uniform; null if all are uniform. */
  private @Nullable Node leastUniform(@Nullable Enclosing tests) {
    Node found = null;
    Value.Level worst = Value.Level.UNIFORM;
    for (Enclosing test = tests; test != null; test = test.outer()) {
      Value.Level level = needs.levels.getOrDefault(test.construct(), Value.Level.UNIFORM);
      if (level.compareTo(worst) > 0) {
        worst = level;
        found = test.construct();
      }
    }
    return found;
  }
}
