package org.bardiag.preprocess;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file that is being read, with its open conditionals. */
final class OpenFile {
  private static final class Conditional {
    final Token opening;
    boolean taken;
    boolean sawElse;

    Conditional(Token opening) {
      this.opening = opening;
    }
  }

  final Headers.Found found;
  final Lexer lexer;
  private final Unit unit;
  private final Deque<Conditional> conditionals = new ArrayDeque<>();

  /** Whether anything but space and comments has been read. */
  boolean started;

  private @Nullable String guard;

  OpenFile(Unit unit, Headers.Found found, SplicedText text) {
    this.unit = unit;
    this.found = found;
    lexer = new Lexer(text, unit.budget);
  }

  static boolean isConditional(Token directive) {
    return switch (directive.text()) {
      case "if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif" -> true;
      default -> false;
    };
  }

  /** Obeys a conditional directive, and skips on to the next text that is not left out. */
  void branch(Token first) {
    Token directive = first;
    while (!entersText(directive)) {
      directive = skipBranch();
    }
  }

  /** Ends the file; the result is the macro of an {@code #ifndef} around all of it, if any. */
  @Nullable String close() {
    if (!conditionals.isEmpty()) {
      throw unclosed();
    }
    return guard;
  }

  private boolean entersText(Token directive) {
    if (directive.text().startsWith("if")) {
      conditionals.push(new Conditional(directive));
      Budget.check(
          conditionals.size(), Budget.MAX_CONDITIONAL_DEPTH, "nested conditionals", directive);
    } else if (conditionals.isEmpty()) {
      throw directive.error("#" + directive + " without #if");
    } else if (conditionals.size() == 1 && (!directive.is("endif") || lexer.peekToken() != '\n')) {
      guard = null;
    }
    if (directive.is("endif")) {
      conditionals.pop();
      return true;
    }
    Conditional current = conditionals.element();
    if (current.sawElse) {
      throw directive.error("#" + directive + " after #else");
    }
    current.sawElse = directive.is("else");
    if (current.taken) {
      return false;
    }
    List<Token> operands = lexer.restOfLine();
    current.taken = current.sawElse || Condition.holds(unit, found, directive, operands);
    if (!started && directive.is("ifndef")) {
      guard = operands.get(0).text();
    }
    return current.taken;
  }

  /** The directive that ends the current branch. */
  private Token skipBranch() {
    int depth = 0;
    for (Token name = lexer.nextDirective(); name != null; name = lexer.nextDirective()) {
      if (!isConditional(name)) {
        continue;
      }
      if (name.text().startsWith("if")) {
        depth++;
      } else if (depth == 0) {
        return name;
      } else if (name.is("endif")) {
        depth--;
      }
    }
    throw unclosed();
  }

  private RuntimeException unclosed() {
    Token opening = conditionals.element().opening;
    return opening.error("this #" + opening + " has no #endif");
  }
}
