package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Span;
import org.bardiag.syntax.TranslationUnit;
import org.bardiag.types.Signature;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** A preprocessed source file with its file-scope names resolved. Not for several threads. */
public final class Program {
  final Scope fileScope = new Scope(null);
  final DeclaredTypes.ConstMembers constMembers = new DeclaredTypes.ConstMembers();

  private final TranslationUnit unit;
  private final SiteScan scan;
  private final Map<String, List<Function>> functions = new LinkedHashMap<>();
  private final Map<String, InconclusiveException> unreadable = new HashMap<>();
  private final List<String> unreadableKernels = new ArrayList<>();
  private Set<String> suspects = Set.of();

  private record Prototype(Function.Prototype source, Type type) {}

  private Program(List<Token> tokens) {
    unit = new TranslationUnit(tokens);
    scan = new SiteScan(tokens);
  }

  /**
   * Reads all but the function bodies.
   *
   * @throws InconclusiveException if the brackets do not pair up
   */
  public static Program parse(List<Token> tokens) {
    Program program = new Program(tokens);
    program.declareAll();
    return program;
  }

  private void declareAll() {
    Resolver resolver = new Resolver(this);
    List<Prototype> prototypes = new ArrayList<>();
    for (External external : unit.externals()) {
      if (external instanceof External.Function definition) {
        define(definition, resolver.declare(definition.head()).get(0));
      } else if (external instanceof External.Declared declared) {
        declare(declared.declaration(), resolver, prototypes);
      } else if (external instanceof External.Unparsed unparsed) {
        guessNames(unparsed);
      }
    }
    for (Prototype prototype : prototypes) {
      List<Function> overloads = functions(prototype.source().declarator().text());
      for (Function function : overloads) {
        if (overloads.size() == 1 || function.type().equals(prototype.type())) {
          function.prototypes.add(prototype.source());
        }
      }
    }
    suspects = scan.suspects();
  }

  private void define(External.Function definition, Qualified type) {
    functions
        .computeIfAbsent(definition.name(), name -> new ArrayList<>())
        .add(new Function(this, definition, type));
    scan.add(definition.name(), definition.body());
  }

  private void declare(Declaration declaration, Resolver resolver, List<Prototype> prototypes) {
    List<Qualified> types = resolver.declare(declaration);
    for (int i = 0; i < types.size(); i++) {
      Declarator declarator = declaration.declarators().get(i);
      if (declarator.initializer() instanceof Expr.Deferred block) {
        scan.add(declarator.text(), block.span());
        unreadable.put(
            declarator.text(),
            new InconclusiveException(
                unit.position(block.span()), "a barrier inside a block cannot be instrumented"));
      } else if (declarator.outermost() instanceof Declarator.FunctionOf
          && !declaration.specifiers().has("typedef")) {
        Function.Prototype source = new Function.Prototype(declaration, declarator);
        prototypes.add(new Prototype(source, types.get(i).type()));
      }
    }
  }

  /** Any name before a parenthesis may be that of a function which we could not parse. */
  private void guessNames(External.Unparsed piece) {
    Span body = piece.body();
    if (body == null) {
      return;
    }
    boolean kernel = false;
    String last = null;
    for (int at = piece.span().start(); at < body.start(); at = unit.partner(at) + 1) {
      String text = unit.tokens().get(at).text();
      kernel |= text.equals("kernel") || text.equals("__kernel");
      if (unit.is(at + 1, "(") && !text.startsWith("__attribute")) {
        last = text;
        scan.add(text, body);
        unreadable.put(text, piece.failure());
      }
    }
    if (kernel && last != null) {
      unreadableKernels.add(last);
    }
  }

  public TranslationUnit unit() {
    return unit;
  }

  /** The kernels that the file defines. */
  public List<String> kernelNames() {
    List<String> names = new ArrayList<>();
    for (List<Function> overloads : functions.values()) {
      if (overloads.get(0).isKernel()) {
        names.add(overloads.get(0).name());
      }
    }
    names.addAll(unreadableKernels);
    return names;
  }

  public Function kernel(String name) {
    List<Function> found = functions(name);
    InconclusiveException failure = unreadable.get(name);
    if (failure != null) {
      throw failure;
    }
    if (found.isEmpty() || !found.get(0).isKernel()) {
      throw new InputException("there is no kernel named " + name);
    }
    if (found.size() > 1) {
      throw new InconclusiveException(
          unit.position(found.get(1).definition().span()), name + " is defined twice");
    }
    return found.get(0);
  }

  public Signature signature(String kernel) {
    return Signatures.of(kernel(kernel), unit, new Resolver(this));
  }

  /** False only if the kernel cannot reach a barrier site. */
  public boolean needsCheck(String kernel) {
    return mayReachSite(kernel) && kernel(kernel).hasSites();
  }

  /** The definitions of that name. */
  public List<Function> functions(String name) {
    return functions.getOrDefault(name, List.of());
  }

  /** The functions whose bodies hold this identifier. */
  public Set<String> mentioning(String name) {
    return scan.mentioning(name);
  }

  /** False only if no function of that name can reach a barrier site. Parses nothing. */
  public boolean mayReachSite(String name) {
    return suspects.contains(name);
  }

  boolean isUnreadable(String name) {
    return unreadable.containsKey(name);
  }

  /** Why a call of this name cannot be checked: it may reach a site in code that we cannot read. */
  @Nullable InconclusiveException unreadable(String name) {
    return mayReachSite(name) ? unreadable.get(name) : null;
  }
}
