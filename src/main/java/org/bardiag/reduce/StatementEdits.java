package org.bardiag.reduce;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.bardiag.preprocess.Token;
import org.bardiag.reduce.Code.At;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.Stmt;

/** Passes that delete whole pieces, or put a statement's inside in its place. */
final class StatementEdits {
  private StatementEdits() {}

  static List<Edit> deleteDirectives(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    List<Token> tokens = draft.code().tokens();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).kind() == Token.Kind.DIRECTIVE) {
        edits.add(Edit.delete(new Span(i, i + 1)));
      }
    }
    return edits;
  }

  /** Later pieces come first, since only they can depend on the others. */
  static List<Edit> deleteExternals(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    for (External external : draft.code().externals()) {
      if (!draft.isMarked(external.span())) {
        edits.add(0, Edit.delete(external.span()));
      }
    }
    return edits;
  }

  static List<Edit> deleteMembers(Draft draft) {
    Code code = draft.code();
    List<Edit> edits = new ArrayList<>();
    for (External external : code.externals()) {
      if (external instanceof External.Declared declared
          && declared.declaration().specifiers().base() instanceof Specifiers.Tagged type) {
        for (Declaration member : type.members()) {
          if (member.declarators().stream()
              .allMatch(name -> code.count(name.text(), code.whole()) == 1)) {
            edits.add(Edit.delete(member.span()));
          }
        }
      }
    }
    return edits;
  }

  /**
   * Deletes the statements that lie {@code depth} levels inside those beside the finding's path.
   */
  static List<Edit> deleteStatements(Draft draft, int depth) {
    List<Edit> edits = new ArrayList<>();
    for (At<Stmt> at : draft.code().all(Stmt.class)) {
      Stmt statement = at.node();
      boolean candidate =
          at.parent() instanceof Stmt
              && !Syntax.isEmpty(statement)
              && !(statement instanceof Declaration
                  || statement instanceof Stmt.Label
                  || statement instanceof Stmt.Block)
              && !(at.parent() instanceof Stmt.Loop loop && statement.equals(loop.start()))
              && !isResult(at);
      if (candidate && !draft.isMarked(at.span()) && Math.min(depthOf(at, draft), 2) == depth) {
        edits.add(
            statement instanceof Stmt.Case
                ? Edit.delete(at.span())
                : Syntax.blank(statement, draft.code()));
      }
    }
    return edits;
  }

  /** The {@code return} that keeps a function from falling off its end. */
  private static boolean isResult(At<Stmt> at) {
    return at.node() instanceof Stmt.Return jump
        && jump.value() != null
        && at.span().end() + 1 == at.function().definition().span().end();
  }

  private static int depthOf(At<?> at, Draft draft) {
    int depth = 0;
    for (At<?> outer = at.outer();
        outer != null && !draft.isMarked(outer.span());
        outer = outer.outer()) {
      depth += outer.node() instanceof Stmt.Block ? 0 : 1;
    }
    return depth;
  }

  /** Puts a branch, or one turn of a loop, in the place of its statement. */
  static List<Edit> unwrap(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    List<At<Stmt>> statements = draft.code().all(Stmt.class);
    for (At<Stmt> at : statements) {
      Node node = at.node();
      if (node instanceof Stmt.If choice) {
        Stmt otherwise = choice.otherwise();
        edits.add(
            Edit.keep(
                (otherwise != null && draft.isMarked(otherwise.span()) ? otherwise : choice.then())
                    .span(),
                at.span()));
      } else if (node instanceof Stmt.Switch choice) {
        edits.add(withoutJumps(Edit.keep(choice.body().span(), at.span()), choice, statements));
      } else if (node instanceof Stmt.Loop loop) {
        Span body = loop.body().span();
        List<Token> start =
            loop.start() == null ? List.of() : draft.code().tokens(loop.start().span());
        Edit once =
            Edit.replace(new Span(at.span().start(), body.start()), Syntax.between("{", start, ";"))
                .and(Edit.replace(new Span(body.end(), at.span().end()), "}"));
        edits.add(withoutJumps(once, loop, statements));
      }
    }
    edits.removeIf(
        edit -> !draft.marks().surviveIn(Edit.apply(List.of(edit), draft.code().tokens())));
    return edits;
  }

  private static Edit withoutJumps(Edit edit, Stmt owner, List<At<Stmt>> statements) {
    Edit all = edit;
    for (At<Stmt> at : statements) {
      Node found = Syntax.needsOwner(at.node()) ? Syntax.ownerOf(at) : null;
      if (found != null && found.span().equals(owner.span())) {
        all = all.and(Edit.replace(at.span(), at.node() instanceof Stmt.Case ? "" : ";"));
      }
    }
    return all;
  }

  /** Puts a call in the place of the statement that it is a part of. */
  static List<Edit> isolateCalls(Draft draft) {
    List<Edit> edits = new ArrayList<>();
    for (At<Expr.Call> call : draft.code().all(Expr.Call.class)) {
      boolean wanted =
          draft.marks().barrier() == null || draft.isMarked(call.node().callee().span());
      Node statement =
          Syntax.around(call, node -> node instanceof Stmt && !(node instanceof Declaration));
      if (wanted && statement != null && !(call.parent() instanceof Stmt.Evaluate)) {
        List<Token> alone = Syntax.between("", draft.code().tokens(call.span()), ";");
        if (statement instanceof Stmt.Block block) {
          block.statements().stream()
              .filter(each -> each.span().contains(call.span()))
              .forEach(each -> edits.add(Edit.replace(each.span(), alone)));
        } else {
          edits.add(
              Edit.replace(
                  statement.span(),
                  statement instanceof Stmt.Return
                      ? Syntax.between("{", alone, "return 0; }")
                      : alone));
        }
      }
    }
    return edits;
  }

  /** For code that we cannot parse: deletes what lies between semicolons and braces. */
  static List<Edit> deleteSegments(Draft draft) {
    Code code = draft.code();
    List<Edit> edits = new ArrayList<>();
    Deque<Integer> starts = new ArrayDeque<>();
    int start = 0;
    for (int i = 0; i < code.tokens().size() && code.unreadable() > 0; i++) {
      String text = code.text(i);
      if (text.equals("{")) {
        starts.push(start);
        start = i + 1;
      } else if (text.equals("}") || (text.equals(";") && !isInForHeader(code, start, i))) {
        start = text.equals("}") && !starts.isEmpty() ? starts.pop() : start;
        edits.add(0, Edit.delete(new Span(start, i + 1)));
        start = i + 1;
      }
    }
    return edits;
  }

  private static boolean isInForHeader(Code code, int start, int semicolon) {
    Span before = new Span(start, semicolon);
    return code.text(start).equals("for") && code.count(";", before) < 2;
  }
}
