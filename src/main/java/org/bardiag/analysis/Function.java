package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.bardiag.source.InconclusiveException;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.External;
import org.bardiag.syntax.Specifiers;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** A function that the user defines; each overload is one. */
public final class Function {
  /** A declaration of the function without a body, in the top-level piece {@code declaration}. */
  public record Prototype(Declaration declaration, Declarator declarator) {}

  private final Program program;
  private final External.Function definition;
  private final Qualified qualified;
  final List<Prototype> prototypes = new ArrayList<>();

  private @Nullable Body body;
  private @Nullable InconclusiveException failure;
  private @Nullable Boolean hasSites;
  private boolean searching;

  Function(Program program, External.Function definition, Qualified qualified) {
    this.program = program;
    this.definition = definition;
    this.qualified = qualified;
  }

  public String name() {
    return definition.name();
  }

  public External.Function definition() {
    return definition;
  }

  public List<Prototype> prototypes() {
    return prototypes;
  }

  public Type.Function type() {
    return (Type.Function) qualified.type();
  }

  /** The {@code const} keywords that would forbid assigning to a variable of its result type. */
  public Set<Integer> resultConstTokens() {
    return qualified.constTokens();
  }

  public boolean isKernel() {
    boolean kernel = definition.head().specifiers().has("kernel");
    for (Prototype prototype : prototypes) {
      kernel |= prototype.declaration().specifiers().has("kernel");
    }
    return kernel;
  }

  /** The attributes of its definition and its prototypes. */
  public List<Specifiers.Attribute> attributes() {
    List<Specifiers.Attribute> all =
        DeclaredTypes.attributes(definition.head(), definition.head().first());
    for (Prototype prototype : prototypes) {
      all.addAll(DeclaredTypes.attributes(prototype.declaration(), prototype.declarator()));
    }
    return all;
  }

  /**
   * The parsed and resolved body.
   *
   * @throws InconclusiveException if we cannot parse it, or it holds a barrier that we cannot check
   */
  public Body body() {
    Body readable = readableBody();
    if (readable == null) {
      throw Objects.requireNonNull(failure);
    }
    return readable;
  }

  /** The body, or null where {@link #body} would throw. */
  public @Nullable Body readableBody() {
    if (body == null && failure == null) {
      try {
        body = new Resolver(program).resolve(definition);
      } catch (InconclusiveException unreadable) {
        failure = unreadable;
      }
    }
    return body;
  }

  /** Whether it holds a barrier site, itself or through calls. */
  public boolean hasSites() {
    if (hasSites == null) {
      hasSites = program.mayReachSite(name()) && search();
    }
    return hasSites;
  }

  private boolean search() {
    if (searching) {
      throw new InconclusiveException(
          program.unit().position(definition.head().first().head()),
          name() + " is recursive, which OpenCL C forbids, and may reach a barrier");
    }
    searching = true;
    try {
      return !body().siteCalls().isEmpty();
    } finally {
      searching = false;
    }
  }
}
