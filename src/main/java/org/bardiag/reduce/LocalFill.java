package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Symbol;
import org.bardiag.launch.Argument;
import org.bardiag.preprocess.Token;
import org.bardiag.spec.Binder;
import org.bardiag.spec.Json;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Stmt;
import org.bardiag.types.AddressSpace;

/**
 * Deleting a store can leave a kernel that diverges only because of what local memory happened to
 * hold. So a draft is tried with that memory first filled with zeros, and again with another byte.
 */
final class LocalFill {
  private static final String PARAMETER = "bardiag_fill";
  private static final String FILL =
      """
      if (get_local_id(0) + get_local_id(1) + get_local_id(2) == 0)
        for (size_t bardiag_byte = 0; bardiag_byte < %s; bardiag_byte++)
          ((__local uchar *)%s)[bardiag_byte] = bardiag_fill;
      """;

  private LocalFill() {}

  /** The draft itself if it uses no local memory; else two launches of one changed source. */
  static List<Draft> launches(Draft draft) {
    Code code = draft.code();
    Function kernel = draft.program().kernel(draft.launch().kernel());
    StringBuilder fills = new StringBuilder();
    List<Argument> arguments =
        Binder.bind(draft.spec(), draft.signature(), draft.launch().limits()).arguments();
    for (int i = 0; i < arguments.size(); i++) {
      String name = kernel.body().parameters().get(i).name();
      if (arguments.get(i) instanceof Argument.Local local
          && code.count(name, kernel.definition().body()) > 0) {
        fills.append(FILL.formatted(local.bytes(), name));
      }
    }
    // The declarations move to the top, where every item still runs.
    List<Token> declarations = new ArrayList<>();
    List<Edit> edits = new ArrayList<>();
    for (Stmt statement : kernel.body().block().statements()) {
      if (statement instanceof Declaration declaration && fill(declaration, kernel, fills)) {
        declarations.addAll(code.tokens(declaration.span()));
        edits.add(Edit.delete(declaration.span()));
      }
    }
    if (fills.isEmpty()) {
      return List.of(draft);
    }
    int open = kernel.definition().body().start();
    edits.add(
        Edit.replace(
            new Span(open, open + 1),
            Syntax.between("{", declarations, fills + "barrier(CLK_LOCAL_MEM_FENCE);")));
    Span list = Syntax.inside(kernel.definition().parameters().span());
    edits.add(
        Edit.replace(
            list,
            Syntax.between(
                "uchar " + PARAMETER + (arguments.isEmpty() ? "" : ","),
                arguments.isEmpty() ? List.of() : code.tokens(list),
                "")));
    Code filling = draft.edited(edits).code();
    return Stream.of(0, 0xa5)
        .map(
            value ->
                new Draft(
                    filling,
                    draft.setup().with(draft.launch().with(PARAMETER, Json.number(value))),
                    draft.marks()))
        .toList();
  }

  private static boolean fill(Declaration declaration, Function kernel, StringBuilder fills) {
    int before = fills.length();
    for (Declarator declarator : declaration.declarators()) {
      Symbol variable = kernel.body().meanings().symbolOf(declarator);
      if (variable != null
          && variable.kind() == Symbol.Kind.VARIABLE
          && variable.qualified().space() == AddressSpace.LOCAL) {
        fills.append(FILL.formatted("sizeof(" + variable.name() + ")", "&" + variable.name()));
      }
    }
    return fills.length() > before;
  }
}
