package org.bardiag.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.preprocess.Token;
import org.bardiag.syntax.Span;

/**
 * Finds, from tokens alone, the names that may lead to a barrier site. It errs only towards "may",
 * so the other functions need never be parsed.
 */
final class SiteScan {
  private final List<Token> tokens;
  private final Map<String, Set<String>> mentionedBy = new HashMap<>();
  private final Set<String> withAssemblyBarrier = new HashSet<>();

  SiteScan(List<Token> tokens) {
    this.tokens = tokens;
  }

  /** Notes that {@code code} runs when {@code name} is called. */
  void add(String name, Span code) {
    boolean assembly = false;
    StringBuilder strings = new StringBuilder();
    for (Token token : tokens.subList(code.start(), code.end())) {
      String text = token.text();
      if (token.kind() == Token.Kind.IDENTIFIER) {
        mentionedBy.computeIfAbsent(text, unused -> new HashSet<>()).add(name);
        assembly |= text.equals("asm") || text.startsWith("__asm");
      } else if (assembly && token.kind() == Token.Kind.STRING) {
        strings.append(text, 1, text.length() - 1);
      }
    }
    if (SyncBuiltin.inAssembly(strings.toString())) {
      withAssemblyBarrier.add(name);
    }
  }

  /** The added names that mention {@code name}. */
  Set<String> mentioning(String name) {
    return mentionedBy.getOrDefault(name, Set.of());
  }

  /** The added names whose code may reach a site. */
  Set<String> suspects() {
    Set<String> suspects = new HashSet<>(withAssemblyBarrier);
    Deque<String> work = new ArrayDeque<>(suspects);
    for (String name : mentionedBy.keySet()) {
      if (SyncBuiltin.named(name) != null || SyncBuiltin.obstacle(name) != null) {
        work.add(name);
      }
    }
    while (!work.isEmpty()) {
      for (String caller : mentioning(work.remove())) {
        if (suspects.add(caller)) {
          work.add(caller);
        }
      }
    }
    return suspects;
  }
}
