package org.bardiag.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.syntax.Declaration;
import org.bardiag.syntax.Declarator;
import org.bardiag.syntax.Expr;
import org.bardiag.syntax.Specifiers;
import org.bardiag.syntax.Specifiers.Attribute;
import org.bardiag.syntax.Word;
import org.bardiag.types.AddressSpace;
import org.bardiag.types.BuiltinTypes;
import org.bardiag.types.Scalar;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.jspecify.annotations.Nullable;

/** Works out the types that declarations spell, and declares the tags and enumerators in them. */
final class DeclaredTypes {
  /** What a bare {@code aligned} attribute gives on the usual targets. */
  private static final int DEFAULT_ALIGNMENT = 16;

  /** The resolver's help with the expressions that occur inside types. */
  interface Operands {
    Scope scope();

    Qualified typeOf(Expr unevaluated);

    @Nullable Long constant(Expr unevaluated);
  }

  /** The {@code const} keywords on each struct's members; shared by the whole file. */
  static final class ConstMembers {
    private final Map<Type, Set<Integer>> tokens = new IdentityHashMap<>();
  }

  private final Operands operands;
  private final ConstMembers constMembers;

  DeclaredTypes(Operands operands, ConstMembers constMembers) {
    this.operands = operands;
    this.constMembers = constMembers;
  }

  /** An array parameter is a pointer, and never a generic one. */
  Qualified ofParameter(Declaration parameter) {
    Qualified type = of(parameter);
    if (!(type.type() instanceof Type.Array)) {
      return type;
    }
    boolean plain = type.space() == AddressSpace.UNQUALIFIED;
    return Qualified.of((plain ? type.with(AddressSpace.PRIVATE) : type).value());
  }

  /** The type of a type name. */
  Qualified of(Declaration declaration) {
    return derive(base(declaration.specifiers()), declaration, declaration.first());
  }

  Qualified base(Specifiers specifiers) {
    Qualified base;
    if (specifiers.base() instanceof Specifiers.Named named) {
      base = named(named.name());
    } else if (specifiers.base() instanceof Specifiers.Tagged tagged) {
      base = tagged(tagged, specifiers.attributes());
    } else if (specifiers.base() instanceof Specifiers.TypeOf typeOf) {
      base = operands.typeOf(typeOf.operand());
    } else {
      base = Qualified.of(basic(specifiers));
    }
    if (specifiers.has("pipe")) {
      base = Qualified.of(new Type.Opaque("pipe"));
    }
    return qualify(base, specifiers.keywords());
  }

  Qualified derive(Qualified base, Declaration declaration, Declarator declarator) {
    List<Attribute> attributes = attributes(declaration, declarator);
    Qualified result = vectorAttribute(base, attributes);
    for (Declarator.Derivation derivation : declarator.derivations()) {
      if (derivation instanceof Declarator.PointerTo pointer) {
        Type type = new Type.Pointer(result.type(), result.space(), result.isConst());
        result = qualify(Qualified.of(type), pointer.qualifiers());
      } else if (derivation instanceof Declarator.ArrayOf array) {
        Long length = array.length() == null ? null : operands.constant(array.length());
        result = result.with(new Type.Array(result.type(), length == null ? -1 : length));
      } else if (derivation instanceof Declarator.FunctionOf function) {
        List<Type> parameters = new ArrayList<>();
        for (Declaration parameter : function.parameters()) {
          parameters.add(ofParameter(parameter).type());
        }
        result = result.with(new Type.Function(result.type(), parameters));
      }
    }
    int alignment = Math.max(result.alignment(), alignment(attributes));
    return new Qualified(
        result.type(), result.space(), result.isConst(), result.constTokens(), alignment);
  }

  static List<Attribute> attributes(Declaration declaration, Declarator declarator) {
    List<Attribute> all = new ArrayList<>(declaration.specifiers().attributes());
    all.addAll(declarator.attributes());
    return all;
  }

  static boolean has(List<Attribute> attributes, String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  private Qualified named(String name) {
    Symbol typedef = operands.scope().find(name);
    if (typedef != null && typedef.kind() == Symbol.Kind.TYPEDEF) {
      return typedef.qualified();
    }
    Type builtin = BuiltinTypes.named(name);
    return Qualified.of(builtin == null ? new Type.Opaque(name) : builtin);
  }

  private static Type basic(Specifiers words) {
    boolean unsigned = words.has("unsigned");
    int longs = 0;
    Type type = unsigned ? Scalar.UINT : Scalar.INT;
    for (Word word : words.keywords()) {
      switch (word.text()) {
        case "void" -> type = Type.Opaque.VOID;
        case "bool", "Bool" -> type = Scalar.BOOL;
        case "char" -> type = unsigned ? Scalar.UCHAR : Scalar.CHAR;
        case "short" -> type = unsigned ? Scalar.USHORT : Scalar.SHORT;
        case "half", "fp16", "Float16" -> type = Scalar.HALF;
        case "float" -> type = Scalar.FLOAT;
        case "double" -> type = Scalar.DOUBLE;
        case "long" -> longs++;
        case "Complex", "int128" -> longs += 2;
        default -> {}
      }
    }
    if (longs > 1) {
      return Type.Opaque.UNKNOWN;
    }
    return longs == 0 ? type : unsigned ? Scalar.ULONG : Scalar.LONG;
  }

  private Qualified qualify(Qualified type, List<Word> keywords) {
    AddressSpace space = type.space();
    boolean isConst = type.isConst();
    Set<Integer> constTokens = new HashSet<>(type.constTokens());
    constTokens.addAll(constMembers.tokens.getOrDefault(type.type(), Set.of()));
    for (Word word : keywords) {
      switch (word.text()) {
        case "global" -> space = AddressSpace.GLOBAL;
        case "local" -> space = AddressSpace.LOCAL;
        case "constant" -> space = AddressSpace.CONSTANT;
        case "private" -> space = AddressSpace.PRIVATE;
        case "generic" -> space = AddressSpace.GENERIC;
        case "const" -> {
          isConst = true;
          constTokens.add(word.token());
        }
        default -> {}
      }
    }
    return new Qualified(type.type(), space, isConst, constTokens, type.alignment());
  }

  private Qualified vectorAttribute(Qualified base, List<Attribute> attributes) {
    for (Attribute attribute : attributes) {
      boolean inBytes = attribute.name().equals("vector_size");
      if (inBytes || attribute.name().equals("ext_vector_type")) {
        Long number = argument(attribute);
        return base.with(
            number != null && number > 0 && number <= 128 && base.type() instanceof Scalar element
                ? new Type.Vector(
                    element, (int) Math.max(1, inBytes ? number / element.size() : number))
                : Type.Opaque.UNKNOWN);
      }
    }
    return base;
  }

  private @Nullable Long argument(Attribute attribute) {
    return attribute.arguments().isEmpty() ? null : operands.constant(attribute.arguments().get(0));
  }

  private int alignment(List<Attribute> attributes) {
    int alignment = 0;
    for (Attribute attribute : attributes) {
      if (attribute.name().equals("aligned")) {
        Long asked = argument(attribute);
        alignment = Math.max(alignment, asked == null ? DEFAULT_ALIGNMENT : asked.intValue());
      }
    }
    return alignment;
  }

  private Qualified tagged(Specifiers.Tagged tagged, List<Attribute> attributes) {
    Scope scope = operands.scope();
    if (tagged.keyword().equals("enum")) {
      declareEnumerators(tagged.enumerators());
      return Qualified.of(Scalar.INT);
    }
    Qualified type = scope.findTag(tagged.tag(), tagged.body() != null);
    if (type == null || tagged.tag().isEmpty()) {
      type = Qualified.of(new Struct(tagged.tag(), tagged.keyword().equals("union")));
      scope.declareTag(tagged.tag(), type);
    }
    // A second definition is an error, and could make a struct contain itself.
    if (tagged.body() != null && !constMembers.tokens.containsKey(type.type())) {
      define((Struct) type.type(), tagged.members(), attributes);
    }
    return type;
  }

  private void define(Struct struct, List<Declaration> declarations, List<Attribute> attributes) {
    List<Struct.Member> members = new ArrayList<>();
    Set<Integer> constTokens = new HashSet<>();
    constMembers.tokens.put(struct, constTokens);
    for (Declaration declaration : declarations) {
      Qualified base = base(declaration.specifiers());
      for (Declarator declarator : declaration.declarators()) {
        Qualified member = derive(base, declaration, declarator);
        Type type = BuiltinTypes.withoutAtomics(member.type());
        boolean packed =
            has(attributes, "packed")
                || (has(attributes(declaration, declarator), "packed") && !defines(declaration));
        int alignment = Math.max(member.alignment(), packed ? 1 : type.alignment());
        if (declarator.name() != null || (type instanceof Struct inner && inner.isNameless())) {
          members.add(new Struct.Member(declarator.text(), type, alignment));
          constTokens.addAll(member.constTokens());
        }
      }
    }
    struct.define(members, Math.max(1, alignment(attributes)));
  }

  private static boolean defines(Declaration declaration) {
    return declaration.specifiers().base() instanceof Specifiers.Tagged tagged
        && tagged.body() != null;
  }

  private void declareEnumerators(List<Specifiers.Enumerator> enumerators) {
    Long next = 0L;
    for (Specifiers.Enumerator enumerator : enumerators) {
      Symbol symbol =
          new Symbol(
              enumerator.name(),
              Symbol.Kind.ENUMERATOR,
              Qualified.of(Scalar.INT),
              enumerator.span().start());
      symbol.constant = enumerator.value() == null ? next : operands.constant(enumerator.value());
      operands.scope().declare(symbol);
      next = symbol.constant == null ? null : symbol.constant + 1;
    }
  }
}
