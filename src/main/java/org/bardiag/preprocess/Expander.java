package org.bardiag.preprocess;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands the macros in a stream of tokens, rescanning each expansion with what follows it. */
final class Expander {
  /** The tokens that come after all open expansions. */
  interface Source {
    @Nullable Token next();

    boolean parenthesisFollows();
  }

  private static final class Frame {
    final @Nullable Macro macro;
    final List<Token> tokens;
    int at;

    Frame(@Nullable Macro macro, List<Token> tokens) {
      this.macro = macro;
      this.tokens = tokens;
    }
  }

  private final Unit unit;
  private final @Nullable Source source;
  private final boolean inCondition;
  private final int depth;
  private final Deque<Frame> frames = new ArrayDeque<>();

  Expander(Unit unit, Source source) {
    this(unit, source, false, 0);
  }

  private Expander(Unit unit, @Nullable Source source, boolean inCondition, int depth) {
    this.unit = unit;
    this.source = source;
    this.inCondition = inCondition;
    this.depth = depth;
  }

  /** An expander of an {@code #if} line, in which the device's macros are expanded too. */
  static Expander ofCondition(Unit unit, List<Token> tokens) {
    Expander expander = new Expander(unit, null, true, 0);
    expander.frames.push(new Frame(null, tokens));
    return expander;
  }

  /** Expands the operands of a directive. */
  static List<Token> expand(Unit unit, List<Token> tokens) {
    return new Expander(unit, null, false, 0).drain(tokens);
  }

  /** Expands an argument of the macro at {@code name}, on its own. */
  List<Token> expandArgument(List<Token> argument, Token name) {
    Budget.check(depth + 1, Budget.MAX_ARGUMENT_DEPTH, "macro calls nested in arguments", name);
    return new Expander(unit, null, inCondition, depth + 1).drain(argument);
  }

  /** The next token that is not a macro's use. */
  @Nullable Token next() {
    boolean space = false;
    for (Token read = nextUnexpanded(); read != null; read = nextUnexpanded()) {
      Token token = space ? read.withSpace(true) : read;
      if (!token.isIdentifier() || token.hidden()) {
        return token;
      }
      Macro macro = unit.macros.find(token.text());
      if (macro == null && unit.macros.isComputed(token.text())) {
        return unit.macros.compute(token);
      }
      if (macro == null && inCondition) {
        macro = unit.device.find(token.text());
      }
      if (macro == null) {
        return depth > 0 && DeviceNames.isReserved(token.text()) ? token.defer() : token;
      }
      if (macro.open) {
        return token.hide();
      }
      if (macro.functionLike && !parenthesisFollows()) {
        return token;
      }
      List<List<Token>> arguments = macro.functionLike ? readArguments(macro, token) : List.of();
      frames.push(new Frame(macro, new Substitution(unit, this, macro, token, arguments).run()));
      macro.open = true;
      space = token.spaceBefore();
    }
    return null;
  }

  @Nullable Token nextUnexpanded() {
    Frame frame = currentFrame();
    if (frame != null) {
      return frame.tokens.get(frame.at++);
    }
    return source == null ? null : source.next();
  }

  private List<Token> drain(List<Token> tokens) {
    frames.push(new Frame(null, tokens));
    List<Token> expanded = new ArrayList<>();
    try {
      for (Token token = next(); token != null; token = next()) {
        expanded.add(token);
      }
    } finally {
      while (!frames.isEmpty()) {
        closeFrame();
      }
    }
    return expanded;
  }

  /** A frame stays open until the token after its last is wanted, so that it hides that last. */
  private @Nullable Frame currentFrame() {
    Frame frame = frames.peek();
    while (frame != null && frame.at == frame.tokens.size()) {
      closeFrame();
      frame = frames.peek();
    }
    return frame;
  }

  private void closeFrame() {
    Macro macro = frames.pop().macro;
    if (macro != null) {
      macro.open = false;
    }
  }

  private boolean parenthesisFollows() {
    Frame frame = currentFrame();
    if (frame != null) {
      return frame.tokens.get(frame.at).is("(");
    }
    return source != null && source.parenthesisFollows();
  }

  /** One list for each parameter, less the variadic one if even its comma is left out. */
  private List<List<Token>> readArguments(Macro macro, Token name) {
    nextUnexpanded();
    List<List<Token>> arguments = new ArrayList<>();
    List<Token> argument = new ArrayList<>();
    int nesting = 0;
    for (Token token = nextUnexpanded(); token != null; token = nextUnexpanded()) {
      unit.budget.spendTokens(1, name);
      boolean takesCommas = macro.variadic() && arguments.size() == macro.parameterCount() - 1;
      if (nesting == 0 && (token.is(")") || (token.is(",") && !takesCommas))) {
        arguments.add(argument);
        argument = new ArrayList<>();
        if (token.is(")")) {
          return checkCount(macro, name, arguments);
        }
      } else {
        nesting += token.is("(") ? 1 : 0;
        nesting -= token.is(")") ? 1 : 0;
        Macro named = token.isIdentifier() ? unit.macros.find(token.text()) : null;
        argument.add(named != null && named.open ? token.hide() : token);
      }
    }
    throw name.error("the arguments of macro '" + macro.name + "' have no closing ')'");
  }

  private static List<List<Token>> checkCount(Macro macro, Token name, List<List<Token>> given) {
    int needed = macro.parameterCount() - (macro.variadic() ? 1 : 0);
    boolean none = given.size() == 1 && given.get(0).isEmpty();
    if (given.size() == needed || (given.size() > needed && (macro.variadic() || none))) {
      return given;
    }
    throw name.error(
        "macro '"
            + macro.name
            + (macro.variadic() ? "' takes at least " : "' takes ")
            + needed
            + (needed == 1 ? " argument" : " arguments")
            + " but is given "
            + given.size());
  }
}
