package org.bardiag.analysis;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names and tags that one block, or the file, declares. */
final class Scope {
  private final @Nullable Scope outer;
  private final Map<String, Symbol> symbols = new HashMap<>();
  private final Map<String, Qualified> tags = new HashMap<>();

  Scope(@Nullable Scope outer) {
    this.outer = outer;
  }

  boolean isFile() {
    return outer == null;
  }

  void declare(Symbol symbol) {
    symbols.put(symbol.name(), symbol);
  }

  @Nullable Symbol find(String name) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      Symbol symbol = scope.symbols.get(name);
      if (symbol != null) {
        return symbol;
      }
    }
    return null;
  }

  void declareTag(String tag, Qualified type) {
    tags.put(tag, type);
  }

  @Nullable Qualified findTag(String tag, boolean onlyHere) {
    for (Scope scope = this; scope != null; scope = onlyHere ? null : scope.outer) {
      Qualified type = scope.tags.get(tag);
      if (type != null) {
        return type;
      }
    }
    return null;
  }
}
