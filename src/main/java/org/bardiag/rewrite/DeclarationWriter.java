package org.bardiag.rewrite;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Symbol;
import org.bardiag.flow.Action;
import org.bardiag.flow.Step;
import org.bardiag.flow.Temp;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.Word;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;

/** Writes hoisted declarations, one name at a time, and the initialisers that they left behind. */
@SuppressWarnings("ReferenceEquality") // Nodes that look alike are still different nodes.
final class DeclarationWriter {
  private final Output out;
  private final NodePrinter printer;
  private final Meanings meanings;

  DeclarationWriter(Output out, NodePrinter printer, Meanings meanings) {
    this.out = out;
    this.printer = printer;
    this.meanings = meanings;
  }

  void declare(Temp temp) {
    String name = NodePrinter.nameOf(temp);
    out.newLine();
    if (temp.type().canBeSpelled() || temp.like() == null) {
      out.text(TypeText.declare(temp.type(), "", name));
    } else {
      out.text("__typeof__((void)0, ");
      if (temp.like() instanceof Expr.Statements) {
        // Its temporaries are not declared yet.
        out.copy(temp.like().span());
      } else {
        printer.printValueOf(temp, temp.like());
      }
      out.text(") " + name);
    }
    out.endLine(TypeText.zero(temp.type()) + ";");
  }

  /** After {@code pair pair}, the type needs another name for the rest of the declaration. */
  void renameHiddenType(Step.Declare step) {
    if (step.declaration().specifiers().base() instanceof Specifiers.Named type
        && type.name().equals(step.declarator().text())) {
      String alias = "@_type" + type.span().start();
      out.line("typedef " + type.name() + " " + alias + ";");
      printer.substitutes.put(type, () -> out.replace(type.span().start(), alias));
    }
  }

  void declare(Step.Declare step) {
    Declaration declaration = step.declaration();
    Declarator declarator = step.declarator();
    out.newLine();
    if (step.start() == Step.Start.AS_WRITTEN) {
      specifiers(declaration, declaration.first() == declarator);
      printer.printBetween(" ", declarator, "");
    } else {
      Symbol variable = Objects.requireNonNull(meanings.symbolOf(declarator));
      out.without(variable.qualified().constTokens(), () -> declareBare(declaration, declarator));
      out.text(step.start() == Step.Start.ZERO ? " = 0" : "");
    }
    out.endLine(";");
  }

  private void declareBare(Declaration declaration, Declarator declarator) {
    specifiers(declaration, declaration.first() == declarator);
    out.text(" ");
    Expr initializer = declarator.initializer();
    if (declarator.outermost() instanceof Declarator.ArrayOf array
        && array.length() == null
        && initializer != null) {
      printer.substitutes.put(array, () -> length(declaration, declarator, array, initializer));
      head(declarator, declarator.text());
      printer.substitutes.remove(array);
    } else {
      head(declarator, declarator.text());
    }
  }

  /** Has the compiler count the elements of an initialiser, without evaluating it. */
  private void length(
      Declaration declaration, Declarator declarator, Node array, Expr initializer) {
    Set<Integer> storage = new HashSet<>();
    for (Word keyword : declaration.specifiers().keywords()) {
      if (keyword.text().equals("register") || keyword.text().equals("auto")) {
        storage.add(keyword.token());
      }
    }
    boolean braced = initializer instanceof Expr.InitList;
    Runnable elementType =
        () -> {
          specifiers(declaration, false);
          head(declarator, "");
        };
    out.text("[sizeof((");
    printer.substitutes.put(array, () -> out.text("[]"));
    out.without(storage, elementType);
    printer.printBetween(braced ? ")" : "){", initializer, braced ? ") / sizeof(" : "}) / sizeof(");
    printer.substitutes.put(array, () -> out.text("[1]"));
    out.without(storage, elementType);
    out.text(")]");
  }

  void initialize(Action.Initialize action) {
    Declarator declarator = action.declarator();
    String name = declarator.text();
    Type type = Objects.requireNonNull(meanings.symbolOf(declarator)).type();
    out.newLine();
    if (!(action.code() instanceof Expr.InitList) && !(type instanceof Type.Array)) {
      printer.printBetween(name + " = ", action.code(), ";");
      return;
    }
    out.open("{");
    specifiers(action.declaration(), false);
    out.text(" ");
    head(declarator, "@_initial");
    printer.printBetween(" = ", action.code(), ";");
    boolean assignable =
        type instanceof Struct || (!(type instanceof Type.Array) && type.canBeSpelled());
    out.line(
        assignable
            ? name + " = @_initial;"
            : "@_copy(&" + name + ", &@_initial, sizeof @_initial);");
    out.close("}");
  }

  /** Declares the name as a pointer to memory that the calling kernel has set aside. */
  void borrow(Step.Declare step, int local, long bytes) {
    String name = step.declarator().text();
    out.newLine();
    specifiers(step.declaration(), step.declaration().first() == step.declarator());
    head(step.declarator(), "(*" + name + ")");
    out.endLine(" = @->locals[" + local + "];");
    out.line("typedef char @_fits" + local + "[sizeof *" + name + " <= " + bytes + " ? 1 : -1];");
  }

  /** Writes a whole declarator under another name. */
  void declareAs(Declaration declaration, Declarator declarator, String name) {
    out.newLine();
    specifiers(declaration, declaration.first() == declarator);
    out.text(" ");
    head(declarator, name);
    if (declarator.initializer() != null) {
      printer.printBetween(" = ", declarator.initializer(), "");
    }
    out.endLine(";");
  }

  /** A struct or enum is defined only the first time, and gets a tag to be named by after that. */
  private void specifiers(Declaration declaration, boolean first) {
    Specifiers specifiers = declaration.specifiers();
    if (specifiers.base() instanceof Specifiers.Tagged tagged && tagged.body() != null) {
      Span body = tagged.body();
      out.copy(specifiers.span().start(), body.start());
      out.text(tagged.tag().isEmpty() ? " @_tag" + body.start() + " " : " ");
      out.copy(first ? body.start() : body.end(), specifiers.span().end());
    } else {
      printer.print(specifiers);
    }
  }

  private void head(Declarator declarator, String name) {
    int nameToken = declarator.name() == null ? -1 : declarator.name().token();
    int next = declarator.head().start();
    for (Node child : declarator.children()) {
      if (child instanceof Declarator.Derivation) {
        copyRenaming(next, child.span().start(), nameToken, name);
        printer.print(child);
        next = child.span().end();
      }
    }
    copyRenaming(next, declarator.head().end(), nameToken, name);
  }

  private void copyRenaming(int start, int end, int nameToken, String name) {
    if (start <= nameToken && nameToken < end) {
      out.copy(start, nameToken);
      out.replace(nameToken, name);
      out.copy(nameToken + 1, end);
    } else {
      out.copy(start, end);
    }
  }
}
