package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Symbol;
import org.bardiag.preprocess.Token;
import org.bardiag.reduce.Code.At;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.Type;

/** Passes that remove parameters, and merge functions into their callers. */
final class FunctionEdits {
  private FunctionEdits() {}

  /** One edit for each function, which drops all the parameters that it does not use. */
  static List<Edit> deleteParameters(Draft draft) {
    Code code = draft.code();
    List<Edit> edits = new ArrayList<>();
    for (Function function : code.functions()) {
      List<Declaration> parameters = function.definition().parameters().parameters();
      List<Integer> kept = new ArrayList<>();
      for (int i = 0; i < parameters.size(); i++) {
        if (isNeeded(parameters.get(i).first().text(), function, draft)) {
          kept.add(i);
        }
      }
      if (kept.size() < parameters.size()) {
        Edit edit = keepItems(parameters, kept, "void", code);
        for (Function.Prototype prototype : function.prototypes()) {
          if (prototype.declarator().outermost() instanceof Declarator.FunctionOf list) {
            edit = edit.and(keepItems(list.parameters(), kept, "void", code));
          }
        }
        for (At<Expr.Call> call : callsOf(function, code)) {
          edit = edit.and(keepItems(call.node().arguments(), kept, "", code));
        }
        edits.add(edit);
      }
    }
    return edits;
  }

  private static boolean isNeeded(String name, Function function, Draft draft) {
    Setup.Launch launch = draft.setup().launch();
    boolean shared =
        launch != null
            && launch.arguments().members().entrySet().stream()
                .anyMatch(
                    other ->
                        other.getValue().get("share") != null
                            && other.getValue().get("share").text().equals(name)
                            && draft.code().count(other.getKey(), function.definition().body())
                                > 0);
    return shared || draft.code().count(name, function.definition().body()) > 0;
  }

  private static Edit keepItems(
      List<? extends Node> items, List<Integer> kept, String ifNone, Code code) {
    if (items.isEmpty()) {
      return Edit.NONE;
    }
    List<Token> tokens = new ArrayList<>();
    for (int index : kept) {
      if (index < items.size()) {
        tokens.addAll(
            Syntax.between(tokens.isEmpty() ? "" : ",", code.tokens(items.get(index).span()), ""));
      }
    }
    return Edit.replace(
        items.get(0).span().through(items.get(items.size() - 1).span()),
        tokens.isEmpty() ? Code.lex(ifNone) : tokens);
  }

  private static List<At<Expr.Call>> callsOf(Function function, Code code) {
    return code.all(Expr.Call.class).stream()
        .filter(call -> function.equals(call.meanings().calleeOf(call.node())))
        .toList();
  }

  /** Replaces a statement that is the only call of a function with that function's body. */
  static List<Edit> inline(Draft draft) {
    Code code = draft.code();
    List<Edit> edits = new ArrayList<>();
    for (Function function : code.functions()) {
      List<At<Expr.Call>> calls = callsOf(function, code);
      if (calls.size() == 1
          && calls.get(0).parent() instanceof Stmt.Evaluate statement
          && !function.equals(calls.get(0).function())
          && calls.get(0).node().arguments().size() == function.body().parameters().size()) {
        edits.add(
            Edit.replace(statement.span(), expand(calls.get(0), function, code))
                .and(Edit.delete(function.definition().span())));
      }
    }
    return edits;
  }

  private static List<Token> expand(At<Expr.Call> call, Function callee, Code code) {
    Set<String> clashes = new HashSet<>();
    callee.body().parameters().stream().map(Symbol::name).forEach(clashes::add);
    callee
        .body()
        .block()
        .forEach(
            node ->
                clashes.add(
                    node instanceof Stmt.Label label
                        ? label.name()
                        : node instanceof Declarator variable ? variable.text() : ""));
    clashes.removeIf(name -> code.count(name, call.function().definition().span()) == 0);
    List<Token> tokens = new ArrayList<>();
    List<Declaration> parameters = callee.definition().parameters().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      tokens.addAll(renamed(code.tokens(parameters.get(i).span()), clashes, callee));
      tokens.addAll(Syntax.between("=", code.tokens(call.node().arguments().get(i).span()), ";"));
    }
    List<Edit> returns = new ArrayList<>();
    Span body = callee.definition().body();
    for (At<Stmt.Return> at : code.all(Stmt.Return.class)) {
      if (at.function().equals(callee)) {
        // An early return now leaves the caller too; the device tells whether that matters.
        String leave =
            at.span().end() + 1 == body.end()
                ? ""
                : call.function().type().result().equals(Type.Opaque.VOID)
                    ? "return;"
                    : "return 0;";
        List<Token> value = code.tokens(Syntax.inside(at.span()));
        returns.add(Edit.replace(at.span(), Syntax.between("{", value, ";" + leave + "}")));
      }
    }
    returns.add(Edit.keep(body, code.whole()));
    tokens.addAll(renamed(Edit.apply(returns, code.tokens()), clashes, callee));
    return Syntax.between("{", tokens, "}");
  }

  private static List<Token> renamed(List<Token> tokens, Set<String> names, Function callee) {
    List<Token> result = new ArrayList<>();
    String previous = "";
    for (Token token : tokens) {
      boolean member = previous.equals(".") || previous.equals("->");
      result.add(
          names.contains(token.text()) && !member
              ? Code.lex(callee.name() + "_" + token.text()).get(0)
              : token);
      previous = token.text();
    }
    return result;
  }
}
