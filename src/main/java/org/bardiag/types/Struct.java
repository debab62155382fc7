package org.bardiag.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A struct or union. It has no members and no size until {@link #define} is called. */
public final class Struct implements Type {
  /** A member at its byte offset. An anonymous struct or union has an empty name. */
  public record Field(String name, Type type, long offset) {}

  /** A member as declared, with the alignment that its type and attributes give it. */
  public record Member(String name, Type type, int alignment) {}

  private final String name;
  private final boolean union;
  private String alias = "";
  private List<Field> fields = List.of();
  private long size = UNKNOWN_SIZE;
  private int alignment = 1;

  public Struct(String name, boolean union) {
    this.name = name;
    this.union = union;
  }

  /** Lays the members out. */
  public void define(List<Member> members, int leastAlignment) {
    List<Field> placed = new ArrayList<>();
    long end = 0;
    boolean sized = true;
    alignment = leastAlignment;
    for (Member member : members) {
      long offset = union ? 0 : roundUp(end, member.alignment());
      placed.add(new Field(member.name(), member.type(), offset));
      sized &= member.type().size() >= 0;
      end = Math.max(end, offset + member.type().size());
      alignment = Math.max(alignment, member.alignment());
    }
    fields = List.copyOf(placed);
    size = sized ? roundUp(end, alignment) : UNKNOWN_SIZE;
  }

  /** Takes the layout that {@link #define} once gave. */
  public void restore(List<Field> placed, long bytes, int multiple) {
    fields = List.copyOf(placed);
    size = bytes;
    alignment = multiple;
  }

  private static long roundUp(long value, int multiple) {
    return (value + multiple - 1) / multiple * multiple;
  }

  /** Offers a typedef's name, which a struct without a tag goes by from then on. */
  public void nameAfter(String typedef) {
    if (isNameless()) {
      alias = typedef;
    }
  }

  /** The name after {@code struct} or {@code union}; empty if there is none. */
  public String tag() {
    return name;
  }

  /** The typedef's name that it goes by; empty if there is none. */
  public String alias() {
    return alias;
  }

  public boolean isNameless() {
    return name.isEmpty() && alias.isEmpty();
  }

  public boolean isUnion() {
    return union;
  }

  public List<Field> fields() {
    return fields;
  }

  /** Finds a member, looking into anonymous structs and unions too. */
  public @Nullable Field field(String wanted) {
    for (Field field : fields) {
      if (field.name().equals(wanted)) {
        return field;
      }
      if (field.name().isEmpty() && field.type() instanceof Struct inner) {
        Field found = inner.field(wanted);
        if (found != null) {
          return new Field(wanted, found.type(), field.offset() + found.offset());
        }
      }
    }
    return null;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int alignment() {
    return alignment;
  }

  @Override
  public String toString() {
    return !alias.isEmpty() ? alias : (union ? "union " : "struct ") + name;
  }
}
