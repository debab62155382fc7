package org.bardiag.syntax;

import java.util.HashMap;
import java.util.Map;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** One scope's answer to the question that C cannot be parsed without: is this name a type? */
final class TypeNames {
  enum Meaning {
    UNDECLARED,
    VALUE,
    TYPE,
    /** A cast to a vector type may be a vector literal, which binds tighter. */
    VECTOR_TYPE
  }

  private record Entry(Meaning meaning, int token) {}

  private final @Nullable TypeNames outer;
  private final Map<String, Entry> entries = new HashMap<>();

  TypeNames(@Nullable TypeNames outer) {
    this.outer = outer;
  }

  TypeNames outer() {
    return outer == null ? this : outer;
  }

  void declare(String name, Meaning meaning, int token) {
    entries.putIfAbsent(name, new Entry(meaning, token));
  }

  /** What the name means at that token. Bodies are parsed late, and must not see what follows. */
  Meaning meaningOf(String name, int token) {
    for (TypeNames scope = this; scope != null; scope = scope.outer) {
      Entry entry = scope.entries.get(name);
      if (entry != null && entry.token() <= token) {
        return entry.meaning();
      }
    }
    Type builtin = BuiltinTypes.named(name);
    if (builtin == null) {
      return Meaning.UNDECLARED;
    }
    return builtin instanceof Type.Vector ? Meaning.VECTOR_TYPE : Meaning.TYPE;
  }
}
