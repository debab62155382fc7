package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Something that a name refers to, other than a function, and how the code uses it. */
public final class Symbol {
  /** What was declared. */
  public enum Kind {
    VARIABLE,
    PARAMETER,
    TYPEDEF,
    ENUMERATOR
  }

  private final String name;
  private final Kind kind;
  private final Qualified qualified;
  private final int token;

  @Nullable Long constant;
  int slot = -1;
  boolean shadows;
  int lastUse;
  boolean usedInType;
  boolean escapes;
  boolean reassigned;

  /** Whether memory may be written through a pointer that it holds, not counting copies. */
  boolean writtenThrough;

  final List<Symbol> copiedInto = new ArrayList<>();
  final List<Argument> passedAs = new ArrayList<>();

  /** A parameter of a function whose body may not have been read yet. */
  record Argument(Function function, int index) {}

  Symbol(String name, Kind kind, Qualified qualified, int token) {
    this.name = name;
    this.kind = kind;
    this.qualified = qualified;
    this.token = token;
    lastUse = token;
  }

  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  public Qualified qualified() {
    return qualified;
  }

  public Type type() {
    return qualified.type();
  }

  /** The index of the token that declares it. */
  public int token() {
    return token;
  }

  /** Whether it is a variable or parameter of which each work-item has its own. */
  public boolean isPrivate() {
    return (kind == Kind.VARIABLE || kind == Kind.PARAMETER)
        && qualified.space() == AddressSpace.PRIVATE;
  }

  /** A small number that no other private variable in scope has. */
  public int slot() {
    return slot;
  }

  /** Whether the same name means something else just before its declaration. */
  public boolean shadows() {
    return shadows;
  }

  /** The index of the last token that names it. */
  public int lastUse() {
    return lastUse;
  }

  /** Whether it is named in a type or under {@code sizeof}. */
  public boolean usedInType() {
    return usedInType;
  }

  /** Whether a pointer to it may exist. */
  public boolean escapes() {
    return escapes;
  }

  /** Whether it or a part of it is assigned by name, other than by its initialiser. */
  public boolean reassigned() {
    return reassigned;
  }
}
