package org.bardiag.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.bardiag.render.Style.Tone;
import org.bardiag.report.Finding;
import org.bardiag.report.Finding.Waiting;
import org.bardiag.source.Place;

/**
 * A picture of where each item of a divergent group stopped. Equal neighbouring rows and planes are
 * drawn once and wide rows are scaled down, so that the largest group still fits a screen.
 */
final class GroupMap {
  private static final int MAX_WIDTH = 64;
  private static final int MAX_ROWS = 16;
  private static final int LETTERS = 26;
  private static final char MIXED = '+';

  private final Finding finding;
  private final Style style;
  private final char[] items;
  private final Table rows = new Table("rl");
  private int rowCount;
  private boolean hasMixedCell;

  private GroupMap(Finding finding, Style style) {
    this.finding = finding;
    this.style = style;
    items = new char[(int) itemsIn(finding)];
    Arrays.fill(items, absent());
    for (int site = 0; site < finding.waiting().size(); site++) {
      BitSet ids = finding.waiting().get(site).localIds();
      for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
        items[id] = symbol(site);
      }
    }
  }

  /** The map and its legend, or nothing where it would say nothing. */
  static String of(Finding finding, Style style) {
    if (finding.kind() != Finding.Kind.DIVERGENCE) {
      return "";
    }
    for (Waiting site : finding.waiting()) {
      if (site.localIds().isEmpty() || site.items() == itemsIn(finding)) {
        return "";
      }
    }
    return new GroupMap(finding, style).draw();
  }

  static long itemsIn(Finding finding) {
    return extent(finding, 0) * extent(finding, 1) * extent(finding, 2);
  }

  private static long extent(Finding finding, int dimension) {
    return dimension < finding.localSize().size() ? finding.localSize().get(dimension) : 1;
  }

  private String draw() {
    int width = (int) extent(finding, 0);
    int scale = 1;
    if (width == items.length) {
      for (Run run : runs(0, items.length, MAX_WIDTH)) {
        addRow("ids " + Words.range(run.start, run.end - 1), run.start, MAX_WIDTH, scale);
      }
    } else {
      scale = (width - 1) / MAX_WIDTH + 1;
      addPlanes(width, scale);
    }
    String heading = "work-group " + Words.point(finding.firstGroup());
    if (width < items.length) {
      heading += ", x across" + (scale > 1 ? ", " + scale + " work-items to a mark" : "");
    }
    String omitted =
        rowCount > MAX_ROWS
            ? "  ... and " + Words.count(rowCount - MAX_ROWS, "more row") + "\n"
            : "";
    return heading + ":\n" + rows.render("  ") + omitted + legend();
  }

  private void addPlanes(int width, int scale) {
    int area = width * (int) extent(finding, 1);
    for (Run planes : runs(0, items.length, area)) {
      String z = area == items.length ? "" : "z=" + planes.label(0, area) + " ";
      for (Run run : runs(planes.start, planes.start + area, width)) {
        addRow(z + "y=" + run.label(planes.start, width), run.start, width, scale);
      }
    }
  }

  /** Items that repeat one pattern. */
  private record Run(int start, int end) {
    String label(int origin, int step) {
      return Words.range((start - origin) / step, (end - origin) / step - 1);
    }
  }

  /** Cuts a range of items into pieces of {@code step}, and merges equal neighbours. */
  private List<Run> runs(int from, int to, int step) {
    List<Run> runs = new ArrayList<>();
    int start = from;
    while (start < to) {
      int end = Math.min(to, start + step);
      while (end + step <= to
          && Arrays.equals(items, start, start + step, items, end, end + step)) {
        end += step;
      }
      runs.add(new Run(start, end));
      start = end;
    }
    return runs;
  }

  private void addRow(String label, int start, int width, int scale) {
    if (++rowCount > MAX_ROWS) {
      return;
    }
    StringBuilder marks = new StringBuilder();
    int end = Math.min(items.length, start + width);
    for (int cell = start; cell < end; cell += scale) {
      boolean mixed = runs(cell, Math.min(end, cell + scale), 1).size() > 1;
      hasMixedCell |= mixed;
      marks.append(mixed ? MIXED : items[cell]);
    }
    rows.add(label, style.paint(Tone.NOTE, marks.toString()));
  }

  private String legend() {
    StringBuilder legend = new StringBuilder();
    long rest = items.length;
    for (int index = 0; index < finding.waiting().size(); index++) {
      Waiting site = finding.waiting().get(index);
      rest -= site.items();
      StringBuilder where = new StringBuilder(" waiting at ").append(site.place().position());
      for (Place call : site.calls()) {
        where.append(", via line ").append(call.position().line());
      }
      legend.append(entry(symbol(index), site.items() + Printable.line(where.toString())));
    }
    if (rest > 0) {
      long looping = rest - finding.finished();
      String fate = looping == 0 ? "" : ", " + looping + " never left a loop";
      legend.append(entry(absent(), finding.finished() + " finished the kernel" + fate));
    }
    return hasMixedCell ? legend + entry(MIXED, "a mixture") : legend.toString();
  }

  private String entry(char symbol, String meaning) {
    return "  " + style.paint(Tone.NOTE, String.valueOf(symbol)) + " " + meaning + "\n";
  }

  private char symbol(int site) {
    if (finding.waiting().size() == 1) {
      return style.unicode() ? '█' : '#';
    }
    return site < LETTERS ? (char) ('A' + site) : '*';
  }

  private char absent() {
    return style.unicode() ? '·' : '.';
  }
}
