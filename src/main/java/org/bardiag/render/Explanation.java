package org.bardiag.render;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.report.Finding;
import org.bardiag.report.Finding.Cause;
import org.bardiag.report.Finding.Construct;
import org.bardiag.report.Finding.Kind;
import org.bardiag.report.Finding.Waiting;
import org.bardiag.source.Place;

/** A finding in words: the error first, then notes on the other places that have a part in it. */
final class Explanation {
  /** A sentence about a place, and a label for the carets under it, which may be empty. */
  record Remark(Place place, String message, String label) {}

  private final Finding finding;
  private final Split split;
  private final List<Remark> remarks = new ArrayList<>();

  private Explanation(Finding finding) {
    this.finding = finding;
    this.split = Split.of(finding);
  }

  static List<Remark> of(Finding finding) {
    Explanation explanation = new Explanation(finding);
    explanation.addReads();
    explanation.addWaiting();
    explanation.addBranches();
    return explanation.remarks;
  }

  private void addWaiting() {
    List<Waiting> sites = finding.waiting();
    for (int i = 0; i < sites.size(); i++) {
      Waiting site = sites.get(i);
      add(site.place(), remarks.isEmpty() ? headline(site) : otherSite(i), waitingLabel(site));
      for (int call = site.calls().size() - 1; call >= 0; call--) {
        add(site.calls().get(call), "called from here", "");
      }
    }
  }

  private String headline(Waiting site) {
    String builtin = site.builtin();
    String problem =
        switch (split) {
          case RACE -> "a shared value that decides who reaches " + builtin + " is overwritten";
          case FLAGS -> "work-items pass different fence flags or scopes to " + builtin;
          case ARGUMENTS -> "work-items pass different arguments to " + builtin;
          case SUB_GROUP -> builtin + " reached by only part of a sub-group";
          case ITERATIONS -> "work-items reach " + builtin + " in different loop iterations";
          case CALLS -> "work-items reach the same " + builtin + " by different calls";
          case SITES, ABSENCE ->
              builtin
                  + " reached by "
                  + site.items()
                  + " of "
                  + GroupMap.itemsIn(finding)
                  + " work-items";
        };
    return problem + inGroup();
  }

  private String otherSite(int index) {
    Waiting site = finding.waiting().get(index);
    if (split == Split.RACE) {
      return "the value had changed by the time the group reached this " + site.builtin();
    }
    String who = Words.count(site.items(), "work-item waits", "work-items wait");
    for (Waiting earlier : finding.waiting().subList(0, index)) {
      if (Split.isSameSite(earlier, site)) {
        return who + " at the same " + site.builtin() + ", but came by other calls";
      }
    }
    return who + " at this " + site.builtin() + " instead";
  }

  private String waitingLabel(Waiting site) {
    if (split == Split.RACE) {
      return "";
    }
    if (finding.kind() == Kind.ARGUMENT_MISMATCH) {
      return Words.items(site.localIds(), "arrives here", "arrive here, and do not all agree");
    }
    String label = Words.items(site.localIds(), "waits here", "wait here");
    return Split.mixesIterations(site)
        ? label + ", " + site.late() + " of them in a later iteration"
        : label;
  }

  private void addReads() {
    for (Cause cause : finding.causes()) {
      if (cause.construct() == Construct.READ) {
        String race = "this read decides who reaches a barrier, but races with a write";
        String label = Words.items(cause.localIds(), "reads", "read") + " it here";
        add(cause.place(), remarks.isEmpty() ? race + inGroup() : race, label);
      }
    }
  }

  private void addBranches() {
    for (Cause cause : finding.causes()) {
      if (cause.construct() == Construct.READ) {
        continue;
      }
      if (split == Split.RACE) {
        add(cause.place(), "the work-items may part ways at this " + noun(cause), "");
      } else {
        add(cause.place(), "the work-items part ways at this " + noun(cause), departure(cause));
      }
    }
  }

  private static String noun(Cause cause) {
    return switch (cause.construct()) {
      case IF, OPERATOR -> "condition";
      case SWITCH -> "switch";
      case LOOP -> "loop test";
      case JUMP -> "jump";
      case READ -> "read";
    };
  }

  private static String departure(Cause cause) {
    return switch (cause.exit()) {
      case RETURN -> Words.items(cause.localIds(), "returns", "return");
      case BREAK -> Words.items(cause.localIds(), "leaves", "leave") + " by break";
      case CONTINUE -> Words.items(cause.localIds(), "skips", "skip") + " ahead by continue";
      case GOTO -> Words.items(cause.localIds(), "leaves", "leave") + " by goto";
      case BRANCH ->
          switch (cause.construct()) {
            case LOOP -> Words.items(cause.localIds(), "leaves", "leave") + " the loop first";
            case SWITCH -> Words.items(cause.localIds(), "takes", "take") + " another case";
            default -> Words.items(cause.localIds(), "goes", "go") + " the other way";
          };
    };
  }

  private void add(Place place, String message, String label) {
    remarks.add(new Remark(place, message, label));
    for (Place.Expansion step : place.macros()) {
      Place definition = new Place(step.position(), wordLength(step), List.of());
      remarks.add(new Remark(definition, "expanded from macro " + step.macro(), ""));
    }
  }

  private static int wordLength(Place.Expansion step) {
    String line = step.position().lineText();
    int start = Math.max(0, step.position().column() - 1);
    int end = start;
    while (end < line.length() && Character.isJavaIdentifierPart(line.charAt(end))) {
      end++;
    }
    return Math.max(1, end - start);
  }

  private String inGroup() {
    String first = " in work-group " + Words.point(finding.firstGroup());
    return finding.groups() == 1
        ? first
        : first + " and " + Words.count(finding.groups() - 1, "other");
  }
}
