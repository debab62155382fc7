package org.bardiag.preprocess;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The user's macros, and those such as {@code __LINE__} that the preprocessor computes. */
final class MacroTable {
  private static final Set<String> COMPUTED =
      Set.of("__LINE__", "__FILE__", "__COUNTER__", "__DATE__", "__TIME__");

  private record Saved(@Nullable Macro macro, boolean claimed) {}

  private final Map<String, Macro> macros = new HashMap<>();
  private final Set<String> claimed = new HashSet<>();
  private final Map<String, Deque<Saved>> pushed = new HashMap<>();
  private int counter;
  private @Nullable LocalDateTime now;

  /** The macro name that a directive's operands must start with. */
  static Token name(Token directive, List<Token> operands) {
    Token name = operands.isEmpty() ? directive : operands.get(0);
    if (operands.isEmpty() || !name.isIdentifier() || name.is("defined")) {
      throw name.error("expected a macro name");
    }
    return name;
  }

  @Nullable Macro find(String name) {
    return macros.get(name);
  }

  /** Whether the user has defined or undefined the name, so that the device has no say in it. */
  boolean isClaimed(String name) {
    return claimed.contains(name);
  }

  boolean isComputed(String name) {
    return name.startsWith("__") && COMPUTED.contains(name) && !isClaimed(name);
  }

  void define(Macro macro) {
    macros.put(macro.name, macro);
    claimed.add(macro.name);
  }

  void undefine(String name) {
    macros.remove(name);
    claimed.add(name);
  }

  void push(String name) {
    pushed
        .computeIfAbsent(name, unused -> new ArrayDeque<>())
        .push(new Saved(find(name), isClaimed(name)));
  }

  void pop(String name) {
    Deque<Saved> stack = pushed.get(name);
    Saved saved = stack == null ? null : stack.poll();
    if (saved == null) {
      return;
    }
    undefine(name);
    if (saved.macro() != null) {
      define(saved.macro());
    } else if (!saved.claimed()) {
      claimed.remove(name);
    }
  }

  /** The value of a name that {@link #isComputed}. */
  Token compute(Token name) {
    return switch (name.text()) {
      case "__LINE__" -> name.withText(Token.Kind.NUMBER, Integer.toString(name.line()));
      case "__COUNTER__" -> name.withText(Token.Kind.NUMBER, Integer.toString(counter++));
      case "__FILE__" -> name.withText(Token.Kind.STRING, Characters.quote(name.file()));
      case "__DATE__" -> name.withText(Token.Kind.STRING, time("MMM ppd yyyy"));
      default -> name.withText(Token.Kind.STRING, time("HH:mm:ss"));
    };
  }

  private String time(String pattern) {
    if (now == null) {
      now = LocalDateTime.now(ZoneId.systemDefault());
    }
    return Characters.quote(DateTimeFormatter.ofPattern(pattern, Locale.US).format(now));
  }
}
