package org.bardiag.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * How a command is called.
 *
 * @param operands what follows the options, like {@code KERNEL.cl}; empty if nothing may
 * @param summary one line for the list of commands
 * @param details the paragraphs and examples of its help, already broken into lines
 */
record Usage(String name, String operands, String summary, String details, List<Flag> flags) {
  Usage {
    flags = new ArrayList<>(flags);
    flags.add(Flag.HELP);
  }

  /** A usage whose options come in groups, such as {@link Flag#BUILD}. */
  @SafeVarargs
  static Usage of(
      String name, String operands, String summary, String details, List<Flag>... groups) {
    List<Flag> flags = new ArrayList<>();
    for (List<Flag> group : groups) {
      flags.addAll(group);
    }
    return new Usage(name, operands, summary, details, flags);
  }
}
