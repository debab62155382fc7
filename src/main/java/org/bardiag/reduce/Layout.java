package org.bardiag.reduce;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Function;
import org.bardiag.preprocess.Token;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Decides where lines start and spaces go: a statement to a line, in the K&R manner. */
final class Layout {
  private static final Set<String> TIGHT_AFTER = Set.of("(", "[", ".", "->");
  private static final Set<String> TIGHT_BEFORE = Set.of(")", "]", "[", ",", ";", "->");
  private static final Set<String> KEYWORDS =
      Set.of("if", "for", "while", "switch", "return", "case", "else", "do");
  private static final Set<String> AFTER_BRACE = Set.of("else", ";", ",", ")");

  private final Code code;
  private final Map<Integer, Integer> indents = new HashMap<>();
  private final BitSet blankBefore = new BitSet();
  private final BitSet tight = new BitSet();

  Layout(Code code) {
    this.code = code;
    Map<Span, Function> readable = new HashMap<>();
    code.functions().forEach(function -> readable.put(function.definition().span(), function));
    boolean afterFunction = false;
    for (External external : code.externals()) {
      Function function = readable.get(external.span());
      if (function != null) {
        function.definition().head().forEach(this::space);
        function.body().block().forEach(this::space);
        lay(function.body().block(), 0);
      } else {
        if (external instanceof External.Declared declared) {
          declared.declaration().forEach(this::space);
        }
        layByBraces(external.span());
      }
      indents.put(external.span().start(), 0);
      blankBefore.set(external.span().start(), afterFunction || function != null);
      afterFunction = function != null;
    }
    if (code.program() == null) {
      layByBraces(code.whole());
    }
  }

  /** The indent of the line that this token starts, if it does. */
  @Nullable Integer indentAt(int token) {
    return indents.get(token);
  }

  boolean followsBlankLine(int token) {
    return blankBefore.get(token);
  }

  boolean hasSpaceBefore(int token) {
    String before = code.text(token - 1);
    String text = code.text(token);
    Token.Kind kindBefore = code.tokens().get(token - 1).kind();
    char last = before.charAt(before.length() - 1);
    boolean wouldJoin =
        (last == text.charAt(0) && "+-&".indexOf(last) >= 0)
            || (kindBefore == Token.Kind.NUMBER && text.equals("."));
    if (wouldJoin) {
      return true;
    }
    if (tight.get(token) || TIGHT_AFTER.contains(before) || TIGHT_BEFORE.contains(text)) {
      return false;
    }
    boolean afterOperand =
        (kindBefore == Token.Kind.IDENTIFIER && !KEYWORDS.contains(before))
            || last == ')'
            || last == ']';
    return !(afterOperand && (text.equals("(") || text.equals(".")));
  }

  private void space(Node node) {
    Span span = node.span();
    if (node instanceof Expr.Unary unary) {
      boolean prefix = unary.operand().span().start() > span.start();
      tight.set(
          prefix ? span.start() + 1 : span.end() - 1,
          !Character.isJavaIdentifierStart(unary.operator().charAt(0)));
    } else if (node instanceof Expr.Cast cast) {
      tight.set(cast.operand().span().start());
    } else if (node instanceof Declarator.PointerTo pointer && pointer.qualifiers().isEmpty()) {
      tight.set(span.end());
    } else if (node instanceof Stmt.Label || node instanceof Stmt.Case) {
      tight.set(span.end() - 1);
    } else if (node instanceof Expr.InitList) {
      tight.set(span.start() + 1);
      tight.set(span.end() - 1);
    }
  }

  /** Lays out what is inside a statement that stands at {@code indent}. */
  private void lay(Stmt statement, int indent) {
    if (statement instanceof Stmt.Block block) {
      for (Stmt inner : block.statements()) {
        indents.put(inner.span().start(), Syntax.isLabel(inner) ? indent : indent + 1);
        lay(inner, indent + 1);
      }
      if (Syntax.isBraced(block, code)) {
        indents.put(block.span().end() - 1, indent);
      }
    } else if (statement instanceof Stmt.If choice) {
      layBody(choice.then(), indent, choice.otherwise() != null);
      if (choice.otherwise() instanceof Stmt.If chained) {
        lay(chained, indent);
      } else if (choice.otherwise() != null) {
        layBody(choice.otherwise(), indent, false);
      }
    } else if (statement instanceof Stmt.Loop loop) {
      layBody(loop.body(), indent, !loop.testsFirst());
    } else if (statement instanceof Stmt.Switch choice) {
      layBody(choice.body(), indent, false);
    }
  }

  /** {@code continued} is for an {@code else} or a {@code while} that follows the body. */
  private void layBody(Stmt body, int indent, boolean continued) {
    if (Syntax.isBraced(body, code)) {
      lay(body, indent);
      return;
    }
    indents.put(body.span().start(), indent + 1);
    lay(body, body instanceof Stmt.Block ? indent : indent + 1);
    if (continued) {
      indents.put(body.span().end(), indent);
    }
  }

  /** For declarations, and for code that we cannot parse. */
  private void layByBraces(Span span) {
    int braces = 0;
    int parentheses = 0;
    boolean initialiser = false;
    for (int i = span.start(); i < span.end(); i++) {
      String text = code.text(i);
      initialiser =
          !text.equals(";") && (initialiser || (text.equals("=") && code.text(i + 1).equals("{")));
      parentheses = Math.max(0, parentheses + (text.equals("(") ? 1 : text.equals(")") ? -1 : 0));
      if (initialiser) {
        continue;
      }
      if (text.equals("}")) {
        braces = Math.max(0, braces - 1);
        indents.put(i, braces);
        if (braces > 0 && !AFTER_BRACE.contains(code.text(i + 1))) {
          indents.put(i + 1, braces);
        }
      } else if (text.equals("{") || (text.equals(";") && parentheses == 0)) {
        braces += text.equals("{") ? 1 : 0;
        parentheses = 0;
        indents.put(i + 1, braces);
      }
    }
  }
}
