package org.bardiag.render;

import java.util.List;
import org.bardiag.report.Finding;
import org.bardiag.report.Finding.Cause;
import org.bardiag.report.Finding.Construct;
import org.bardiag.report.Finding.Kind;
import org.bardiag.report.Finding.Waiting;

/** The ways in which a group fails to meet. Each has its own headline and advice. */
enum Split {
  /** Some items wait at one site, and the others never come. */
  ABSENCE,
  /** Items wait at different sites. */
  SITES,
  /** Items wait at one site, which they reached by different calls. */
  CALLS,
  ITERATIONS,
  SUB_GROUP,
  FLAGS,
  ARGUMENTS,
  RACE;

  static Split of(Finding finding) {
    if (finding.kind() == Kind.RACY_DECISION) {
      return RACE;
    }
    List<Waiting> sites = finding.waiting();
    Waiting first = sites.get(0);
    if (finding.kind() == Kind.ARGUMENT_MISMATCH) {
      return first.builtin().endsWith("barrier") ? FLAGS : ARGUMENTS;
    }
    if (first.builtin().contains("sub_group")) {
      return SUB_GROUP;
    }
    if (mixesIterations(first) || first.items() == GroupMap.itemsIn(finding)) {
      return ITERATIONS;
    }
    if (sites.size() == 1) {
      return ABSENCE;
    }
    return isSameSite(first, sites.get(1)) ? CALLS : SITES;
  }

  /** Whether some items were at the site when the group split, and others came to it later. */
  static boolean mixesIterations(Waiting site) {
    return site.late() > 0 && site.late() < site.items();
  }

  static boolean isSameSite(Waiting one, Waiting other) {
    return one.place().equals(other.place());
  }

  /** What to do about a finding. */
  static String help(Finding finding) {
    String builtin = finding.waiting().isEmpty() ? "barrier" : finding.waiting().get(0).builtin();
    Split split = of(finding);
    return switch (split) {
      case RACE ->
          "copy the shared value to a private variable, and put a barrier between that read"
              + " and the next write";
      case FLAGS -> "pass the same flags and scope from every work-item; combine flags with |";
      case ARGUMENTS ->
          "pass the same arguments from every work-item: the group makes this call as one";
      case SUB_GROUP ->
          "every work-item of a sub-group must reach "
              + builtin
              + " together; branch only on values that the whole sub-group shares";
      case CALLS -> "make one call for the whole group, and let the branch choose its arguments";
      case ABSENCE, SITES, ITERATIONS ->
          finding.causes().isEmpty()
              ? "every work-item of a group must reach the same " + builtin + " equally often"
              : split.help(finding.causes().get(0), builtin);
    };
  }

  private String help(Cause cause, String builtin) {
    return switch (cause.exit()) {
      case RETURN -> "keep every work-item running, and guard the work instead of returning";
      case BREAK ->
          "break only when the whole group does; until then, let finished work-items idle";
      case CONTINUE -> "guard the work with an if instead of continuing past the " + builtin;
      case GOTO -> "guard the work with an if instead of jumping across the " + builtin;
      case BRANCH -> {
        if (cause.construct() == Construct.LOOP) {
          yield "give every work-item the same number of iterations, and guard the work inside";
        }
        yield this == SITES
            ? "each call is its own meeting point: move them out of the branches"
            : "move the " + builtin + " out of the branch, and guard only the work around it";
      }
    };
  }
}
