package org.bardiag.check;

import java.util.List;

/** A program that we wrote, with the flags to build it. It needs no headers. */
public record Generated(String text, List<String> flags) {
  /** Equal for equal programs. Linking a record's own {@code equals} would take 30 ms. */
  public List<String> key() {
    return List.of(text, String.join(" ", flags));
  }
}
