package org.bardiag.reduce;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bardiag.analysis.Body;
import org.bardiag.analysis.Function;
import org.bardiag.analysis.Meanings;
import org.bardiag.analysis.Program;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Node;
import org.bardiag.syntax.Span;
import org.jspecify.annotations.Nullable;

/** Preprocessed tokens, and as much of their syntax tree as can be parsed. */
final class Code {
  /** A node of a function's body, and the way to it. */
  record At<T extends Node>(T node, @Nullable At<?> outer, Function function) {
    Span span() {
      return node.span();
    }

    Meanings meanings() {
      return function.body().meanings();
    }

    @Nullable Node parent() {
      return outer == null ? null : outer.node();
    }
  }

  private final List<Token> tokens;
  private final @Nullable Program program;
  private final List<Function> functions = new ArrayList<>();
  private final List<At<?>> nodes = new ArrayList<>();
  private int unreadable;

  Code(List<Token> tokens) {
    this.tokens = tokens;
    program = parse(tokens);
    if (program == null) {
      unreadable = Integer.MAX_VALUE;
      return;
    }
    for (External external : program.unit().externals()) {
      if (external instanceof External.Function definition) {
        program.functions(definition.name()).stream()
            .filter(f -> f.definition().span().equals(definition.span()))
            .forEach(this::read);
      } else if (external instanceof External.Unparsed) {
        unreadable++;
      }
    }
  }

  private static @Nullable Program parse(List<Token> tokens) {
    try {
      return Program.parse(tokens);
    } catch (InconclusiveException unbalanced) {
      return null;
    }
  }

  private void read(Function function) {
    Body body = function.readableBody();
    if (body == null) {
      unreadable++;
    } else {
      functions.add(function);
      collect(new At<>(body.block(), null, function));
    }
  }

  private void collect(At<?> at) {
    nodes.add(at);
    for (Node child : at.node().children()) {
      collect(new At<>(child, at, at.function()));
    }
  }

  /** The tokens of a snippet that has no macros. */
  static List<Token> lex(String snippet) {
    SourceFile file = new SourceFile(Path.of("snippet"), snippet);
    return Preprocessor.run(
            file,
            BuildOptions.NONE,
            names -> {
              Map<String, Optional<String>> undefined = new HashMap<>();
              names.forEach(name -> undefined.put(name, Optional.empty()));
              return undefined;
            })
        .tokens();
  }

  List<Token> tokens() {
    return tokens;
  }

  List<Token> tokens(Span span) {
    return tokens.subList(span.start(), span.end());
  }

  /** The text of a token; empty beyond either end. */
  String text(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
  }

  /** How often a name occurs in a span. */
  long count(String name, Span span) {
    return tokens(span).stream().filter(token -> token.text().equals(name)).count();
  }

  Span whole() {
    return new Span(0, tokens.size());
  }

  /** Null if the brackets do not pair up. */
  @Nullable Program program() {
    return program;
  }

  List<External> externals() {
    return program == null ? List.of() : program.unit().externals();
  }

  List<String> kernelNames() {
    return program == null ? List.of() : program.kernelNames();
  }

  /** The functions whose bodies we can parse. */
  List<Function> functions() {
    return functions;
  }

  /** How many top-level pieces we cannot parse. */
  int unreadable() {
    return unreadable;
  }

  /** The nodes of one kind in all function bodies, outer ones first. */
  <T extends Node> List<At<T>> all(Class<T> kind) {
    List<At<T>> found = new ArrayList<>();
    for (At<?> at : nodes) {
      if (kind.isInstance(at.node())) {
        found.add(new At<>(kind.cast(at.node()), at.outer(), at.function()));
      }
    }
    return found;
  }
}
