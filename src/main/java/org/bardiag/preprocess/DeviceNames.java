package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the device's compiler says about names, asked for in as few batches as possible. */
final class DeviceNames {
  private static final Set<String> QUERIES =
      Set.of("__has_builtin", "__has_attribute", "__has_feature", "__has_extension");

  /** Operators of the preprocessor, which a compiler cannot be asked to spell out. */
  private static final Set<String> OPERATORS =
      Set.of("defined", "_Pragma", "__VA_ARGS__", Macro.OPTIONAL, "__building_module");

  private final DeviceMacros device;
  private final Unit unit;
  private final Map<String, Optional<String>> answers = new HashMap<>();
  private final Map<String, Macro> macros = new HashMap<>();
  final Foresight foresight;

  DeviceNames(DeviceMacros device, Unit unit) {
    this.device = device;
    this.unit = unit;
    foresight = new Foresight(unit);
  }

  static boolean isQuery(String name) {
    return QUERIES.contains(name);
  }

  static String query(Token operator, Token operand) {
    return operator.text() + "(" + operand.text() + ")";
  }

  /** Whether the name is of a form that compilers keep for constants such as their version. */
  static boolean isReserved(String name) {
    return name.startsWith("CL_VERSION_")
        || (name.startsWith("__") && name.endsWith("__") && name.charAt(name.length() / 2) < 'a');
  }

  /** Whether the device defines a name that the user has left alone. */
  boolean defines(String name) {
    return answer(name).isPresent();
  }

  /** The answer to a {@link #query}. */
  boolean has(String query) {
    return !answer(query).orElse("0").equals("0");
  }

  @Nullable Macro find(String name) {
    Optional<String> text = answer(name);
    if (text.isEmpty()) {
      return null;
    }
    return macros.computeIfAbsent(name, unused -> new Macro(definition(name, text.get())));
  }

  /**
   * Gives deferred names their values. The device would have expanded them by now, and cannot once
   * they are pasted or stringified.
   */
  List<Token> settle(List<Token> tokens) {
    List<Token> settled = new ArrayList<>();
    for (Token token : tokens) {
      if (token.deferred()) {
        Expander value = Expander.ofCondition(unit, List.of(token));
        for (Token part = value.next(); part != null; part = value.next()) {
          settled.add(part);
        }
      } else {
        settled.add(token);
      }
    }
    return settled;
  }

  private Optional<String> answer(String name) {
    if (!canAsk(name)) {
      return Optional.empty();
    }
    if (!answers.containsKey(name)) {
      ask(name);
    }
    return answers.getOrDefault(name, Optional.empty());
  }

  private void ask(String needed) {
    Set<String> batch = new TreeSet<>(Set.of(needed));
    for (String name : foresight.takeNames()) {
      if (canAsk(name) && !answers.containsKey(name)) {
        batch.add(name);
      }
    }
    Map<String, Optional<String>> replies = device.lookUp(batch);
    for (String name : batch) {
      Optional<String> text = replies.getOrDefault(name, Optional.empty());
      answers.put(name, text);
      if (text.isPresent()) {
        foresight.expect(definition(name, text.get()));
      }
    }
  }

  private boolean canAsk(String name) {
    boolean builtin = name.startsWith("__has_") || name.startsWith("__is_");
    return name.endsWith(")")
        || !(builtin
            || OPERATORS.contains(name)
            || unit.macros.isClaimed(name)
            || unit.macros.isComputed(name));
  }

  private List<Token> definition(String name, String text) {
    return Lexer.tokensOf(name + " " + text, "<device>", unit.budget);
  }
}
