package org.bardiag.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.bardiag.preprocess.Sources;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  @Test
  void parsesEveryFormIntoNestedSpans() throws Exception {
    String text = Files.readString(Path.of(getClass().getResource("forms.cl").toURI()));
    TranslationUnit unit = parse(text);
    int functions = 0;
    for (External piece : unit.externals()) {
      if (piece instanceof External.Function function) {
        unit.body(function).forEach(ParserTest::assertChildrenInOrder);
        functions++;
      } else if (piece instanceof External.Unparsed unparsed) {
        throw unparsed.failure();
      }
    }
    assertEquals(5, functions);
  }

  private static void assertChildrenInOrder(Node node) {
    int next = node.span().start();
    for (Node child : node.children()) {
      assertTrue(child.span().start() >= next, () -> child + " is out of place in " + node);
      next = child.span().end();
    }
    assertTrue(next <= node.span().end(), node::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a + b * c - d;         [[a [b c]] d]",
        "a || b && c | d ^ e;   [a [b [c [d e]]]]",
        "a << b < c == d & e;   [[[[a b] c] d] e]",
        "a = b += c, d;         [[a [b c]] d]",
        "a ? b : c ? d : e;     [a b [c d e]]",
        "-a[b] * *c;            [[[a b]] [c]]",
        "(a) - b;               [[a] b]",
        "(T) - b;               [T [b]]",
        "(T)(a, b).x;           [T [[[a b]]]]",
        "(V)(a, b).x;           [[V a b]]",
        "sizeof a + b;          [[a] b]",
      })
  void groupsOperatorsAsC(String expression, String shape) {
    TranslationUnit unit = parse("typedef int T; typedef int2 V; void f() { " + expression + "; }");
    Stmt.Evaluate statement = (Stmt.Evaluate) lastBody(unit).get(0);
    assertEquals(shape, shape(unit, statement.expression()));
  }

  private static String shape(TranslationUnit unit, Node node) {
    if (node instanceof Expr.Name || node instanceof Declaration) {
      return unit.tokens().get(node.span().start()).text();
    }
    return node.children().stream()
        .map(child -> shape(unit, child))
        .collect(Collectors.joining(" ", "[", "]"));
  }

  @Test
  void aNameIsATypeOnlyWhileItsTypedefIsVisible() {
    List<Stmt> body =
        lastBody(parse("typedef int T; void f(int x) { T * a; { int T; T * x; } T * b; }"));
    assertInstanceOf(Declaration.class, body.get(0));
    assertInstanceOf(Stmt.Evaluate.class, ((Stmt.Block) body.get(1)).statements().get(1));
    assertInstanceOf(Declaration.class, body.get(2));
  }

  @Test
  void aTypedefAfterAFunctionDoesNotReachIntoIt() {
    TranslationUnit unit = parse("void f(int x) { T * x; } typedef int T;");
    Stmt.Block body = unit.body((External.Function) unit.externals().get(0));
    assertInstanceOf(Stmt.Evaluate.class, body.statements().get(0));
  }

  @Test
  void aBrokenBodyFailsOnlyWhenItIsAskedFor() {
    TranslationUnit unit = parse("void bad() {\n  x = = 1;\n}\nvoid good() { return; }");
    assertEquals(1, lastBody(unit).size());
    InconclusiveException failure =
        assertThrows(
            InconclusiveException.class,
            () -> unit.body((External.Function) unit.externals().get(0)));
    assertEquals("k.cl:2:7: bardiag cannot parse the code at '='", failure.getMessage());
  }

  private static List<Stmt> lastBody(TranslationUnit unit) {
    return unit.body((External.Function) unit.externals().get(unit.externals().size() - 1))
        .statements();
  }

  private static TranslationUnit parse(String text) {
    List<Token> tokens = Sources.run(text).tokens();
    return new TranslationUnit(tokens);
  }
}
