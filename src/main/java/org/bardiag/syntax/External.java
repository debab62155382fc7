package org.bardiag.syntax;

import org.bardiag.source.InconclusiveException;
import org.jspecify.annotations.Nullable;

/**
 * A top-level piece of a file. Directives, static assertions and stray semicolons lie between the
 * pieces.
 */
public sealed interface External {
  Span span();

  /** Types, variables or prototypes. */
  record Declared(Span span, Declaration declaration) implements External {}

  /** A function definition. {@link TranslationUnit#body} parses what is in its braces. */
  record Function(Span span, Declaration head, Declarator.FunctionOf parameters, Span body)
      implements External {
    public String name() {
      return head.first().text();
    }
  }

  /** A piece that we cannot parse; it has a {@code body} if it looks like a function. */
  record Unparsed(Span span, @Nullable Span body, InconclusiveException failure)
      implements External {}
}
