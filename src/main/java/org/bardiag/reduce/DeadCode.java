package org.bardiag.reduce;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.analysis.Symbol;
import org.bardiag.preprocess.Token;
import org.bardiag.reduce.Code.At;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.Stmt;

/** Edits that remove what cannot affect a launch. */
final class DeadCode {
  private final Code code;
  private final List<Edit> edits = new ArrayList<>();

  private DeadCode(Code code) {
    this.code = code;
  }

  static List<Edit> edits(Draft draft) {
    DeadCode dead = new DeadCode(draft.code());
    Setup.Launch launch = draft.setup().launch();
    dead.externals(launch == null ? draft.code().kernelNames() : List.of(launch.kernel()));
    if (dead.edits.isEmpty() || launch == null) {
      dead.variables();
      dead.statements();
    }
    return dead.edits;
  }

  /** Goes by names alone, and so also follows code that we cannot parse. */
  private void externals(List<String> kernels) {
    Map<String, List<External>> definers = new HashMap<>();
    Deque<External> pending = new ArrayDeque<>();
    for (External external : code.externals()) {
      namesOf(external)
          .forEach(name -> definers.computeIfAbsent(name, key -> new ArrayList<>()).add(external));
      if (external instanceof External.Unparsed) {
        pending.add(external);
      }
    }
    kernels.forEach(kernel -> pending.addAll(definers.getOrDefault(kernel, List.of())));
    Set<Integer> live = new HashSet<>();
    while (!pending.isEmpty()) {
      External external = pending.remove();
      if (live.add(external.span().start())) {
        for (Token token : code.tokens(external.span())) {
          pending.addAll(definers.getOrDefault(token.text(), List.of()));
          definers.remove(token.text());
        }
      }
    }
    for (External external : code.externals()) {
      if (!live.contains(external.span().start())) {
        edits.add(Edit.delete(external.span()));
      }
    }
  }

  private static List<String> namesOf(External external) {
    List<String> names = new ArrayList<>();
    if (external instanceof External.Function function) {
      names.add(function.name());
    } else if (external instanceof External.Declared declared) {
      declared.declaration().declarators().forEach(declarator -> names.add(declarator.text()));
      declared
          .declaration()
          .specifiers()
          .forEach(
              node -> {
                if (node instanceof Specifiers.Tagged tagged && tagged.body() != null) {
                  names.add(tagged.tag());
                  tagged.enumerators().forEach(enumerator -> names.add(enumerator.name()));
                }
              });
    }
    return names;
  }

  /** A variable is dead if it is read only by the statements that assign it. */
  private void variables() {
    Set<Symbol> named = new HashSet<>();
    Set<Symbol> read = new HashSet<>();
    for (At<Expr.Name> name : code.all(Expr.Name.class)) {
      Symbol symbol = name.meanings().symbolOf(name.node());
      if (symbol != null) {
        named.add(symbol);
        Node statement = Syntax.around(name, Stmt.class::isInstance);
        if (!(statement instanceof Stmt.Evaluate store)
            || !onlyChanges(store.expression().bare(), symbol, name)) {
          read.add(symbol);
        }
      }
    }
    for (At<Stmt.Evaluate> at : code.all(Stmt.Evaluate.class)) {
      Expr expression = at.node().expression().bare();
      Symbol variable = Syntax.variableChangedBy(expression, at.meanings());
      if (variable != null
          && !read.contains(variable)
          && at.function().definition().span().start() <= variable.token()) {
        edits.add(
            expression instanceof Expr.Assign assign
                ? Edit.keep(assign.value().span(), assign.span())
                : Syntax.blank(at.node(), code));
      }
    }
    for (At<Declaration> at : code.all(Declaration.class)) {
      if (at.parent() instanceof Stmt.Block || at.parent() instanceof Stmt.Loop) {
        unusedIn(at, named);
      }
    }
  }

  private static boolean onlyChanges(Expr store, Symbol variable, At<Expr.Name> name) {
    Expr target = Syntax.targetOf(store);
    return target != null
        && variable.equals(name.meanings().variableOf(target))
        && Syntax.isPure(target, name.meanings())
        && (target.span().contains(name.span())
            || store.children().stream().allMatch(part -> Syntax.isPure(part, name.meanings())));
  }

  private void unusedIn(At<Declaration> at, Set<Symbol> named) {
    List<Declarator> declarators = at.node().declarators();
    for (int i = 0; i < declarators.size(); i++) {
      Declarator declarator = declarators.get(i);
      Symbol symbol = at.meanings().symbolOf(declarator);
      boolean used =
          symbol == null
              || named.contains(symbol)
              || symbol.usedInType()
              || (symbol.kind() == Symbol.Kind.TYPEDEF
                  && code.count(symbol.name(), at.function().definition().body()) > 1);
      Expr value = declarator.initializer();
      if (used
          || Syntax.holds(
              at.node().specifiers(),
              node -> node instanceof Specifiers.Tagged tagged && tagged.body() != null)) {
        continue;
      }
      if (value == null || Syntax.isPure(value, at.meanings())) {
        edits.add(
            declarators.size() == 1
                ? Syntax.blank(at.node(), code)
                : Edit.deleteItem(declarators.stream().map(Declarator::span).toList(), i));
        return;
      }
      if (declarators.size() == 1 && !(value instanceof Expr.InitList)) {
        edits.add(Edit.keep(value.span(), new Span(at.span().start(), value.span().end())));
      }
    }
  }

  private void statements() {
    for (At<Stmt> at : code.all(Stmt.class)) {
      Stmt statement = at.node();
      if (statement instanceof Stmt.Label label
          && code.count(label.name(), at.function().definition().body()) == 1) {
        edits.add(Edit.delete(label.span()));
      } else if (isIdle(at)) {
        edits.add(Syntax.blank(statement, code));
      }
    }
  }

  private static boolean isIdle(At<Stmt> at) {
    if (at.node() instanceof Stmt.If choice) {
      return choice.otherwise() == null
          && Syntax.isEmpty(choice.then())
          && Syntax.isPure(choice.test(), at.meanings());
    }
    return at.node() instanceof Stmt.Evaluate evaluate
        && Syntax.isPure(evaluate, at.meanings())
        && Syntax.around(at, Expr.Statements.class::isInstance) == null;
  }
}
