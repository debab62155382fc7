package org.bardiag.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.analysis.Function;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.Word;

/** Writes the heads of instrumented functions: their new names, and the parameters we add. */
final class HeadWriter {
  private static final Set<String> NOT_FOR_COPIES =
      Set.of("kernel", "inline", "forceinline", "extern");

  private final Output out;

  HeadWriter(Output out) {
    this.out = out;
  }

  void entry(Function kernel, List<Long> requiredLocalSize) {
    Declaration head = kernel.definition().head();
    out.newLine();
    out.text(head.specifiers().has("kernel") ? "" : "__kernel ");
    boolean hasRequiredSize = false;
    for (Specifiers.Attribute attribute : kernel.attributes()) {
      boolean isSize = attribute.name().equals("reqd_work_group_size");
      if (isSize && !hasRequiredSize && !head.span().contains(attribute.span())) {
        out.copy(attribute.span());
      }
      hasRequiredSize |= isSize;
    }
    if (!requiredLocalSize.isEmpty() && !hasRequiredSize) {
      String sizes =
          StringUtils.join(requiredLocalSize, ", ") + ", 1".repeat(3 - requiredLocalSize.size());
      out.line("__attribute__((reqd_work_group_size(" + sizes + ")))");
    }
    write(head, head.first(), KernelPlan.entryName(kernel), "", "__global uint *@_log");
  }

  void prototype(Declaration declaration, Declarator declarator, String name) {
    copy(declaration, declarator, name);
    out.endLine(";");
  }

  /** A copy is always inlined, so that the state stays in registers; other hints no longer hold. */
  void copy(Declaration declaration, Declarator declarator, String name) {
    Set<Integer> dropped = new HashSet<>();
    for (Word keyword : declaration.specifiers().keywords()) {
      if (NOT_FOR_COPIES.contains(keyword.text())) {
        dropped.add(keyword.token());
      }
    }
    for (List<Specifiers.Attribute> attributes :
        List.of(declaration.specifiers().attributes(), declarator.attributes())) {
      for (Specifiers.Attribute attribute : attributes) {
        IntStream.range(attribute.span().start(), attribute.span().end()).forEach(dropped::add);
      }
    }
    out.newLine();
    out.text("@_INLINE ");
    out.without(
        dropped, () -> write(declaration, declarator, name, "@_state *@, uint @_chain", ""));
  }

  private void write(
      Declaration declaration, Declarator declarator, String name, String before, String after) {
    int nameToken = Objects.requireNonNull(declarator.name()).token();
    Declarator.FunctionOf list =
        (Declarator.FunctionOf) Objects.requireNonNull(declarator.outermost());
    int open = list.span().start();
    int close = list.span().end() - 1;
    out.copy(declaration.specifiers().span());
    out.copy(declarator.head().start(), nameToken);
    out.replace(nameToken, name);
    out.copy(nameToken + 1, open + 1);
    out.text(before);
    if (!list.parameters().isEmpty()) {
      out.text(before.isEmpty() ? "" : ", ");
      out.copy(open + 1, close);
      out.text(after.isEmpty() ? "" : ", ");
    }
    out.text(after);
    out.copy(close, declarator.head().end());
  }
}
