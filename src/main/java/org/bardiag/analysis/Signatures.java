package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.syntax.Word;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Signature;
import org.bardiag.types.Type;

/** Reads a kernel's signature off its head. */
final class Signatures {
  private Signatures() {}

  static Signature of(Function kernel, TranslationUnit unit, Resolver resolver) {
    List<Declaration> declarations = kernel.definition().parameters().parameters();
    List<Signature.Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < declarations.size(); i++) {
      Declaration declaration = declarations.get(i);
      Type type = BuiltinTypes.withoutAtomics(kernel.type().parameters().get(i));
      String name = declaration.first().name() == null ? "arg" + i : declaration.first().text();
      parameters.add(
          new Signature.Parameter(
              name, type, access(declaration.specifiers()), unit.position(nameOf(declaration))));
    }
    return new Signature(
        kernel.name(),
        unit.position(nameOf(kernel.definition().head())),
        parameters,
        requiredLocalSize(kernel, unit, resolver));
  }

  private static Span nameOf(Declaration declaration) {
    Word name = declaration.first().name();
    return name == null ? declaration.span() : new Span(name.token(), name.token() + 1);
  }

  private static Signature.Access access(Specifiers specifiers) {
    if (specifiers.has("read_write")) {
      return Signature.Access.READ_WRITE;
    }
    return specifiers.has("write_only") ? Signature.Access.WRITE_ONLY : Signature.Access.READ_ONLY;
  }

  private static List<Long> requiredLocalSize(
      Function kernel, TranslationUnit unit, Resolver resolver) {
    for (Specifiers.Attribute attribute : kernel.attributes()) {
      if (attribute.name().equals("reqd_work_group_size")) {
        List<Long> sizes = new ArrayList<>();
        for (Expr argument : attribute.arguments()) {
          Long size = resolver.constant(argument);
          if (size == null || size < 1 || attribute.arguments().size() != 3) {
            throw new InconclusiveException(
                unit.position(argument.span()), "bardiag cannot work out this work-group size");
          }
          sizes.add(size);
        }
        return sizes;
      }
    }
    return List.of();
  }
}
