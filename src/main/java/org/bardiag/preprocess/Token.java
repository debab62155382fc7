package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bardiag.source.InputException;
import org.bardiag.source.Place;
import org.bardiag.source.Position;
import org.jspecify.annotations.Nullable;

/** A preprocessing token and its origin. Tokens are equal only to themselves. */
public final class Token {
  /** Keywords are identifiers here. */
  public enum Kind {
    IDENTIFIER,
    NUMBER,
    CHARACTER,
    STRING,
    /** A digraph has the text of the punctuator that it stands for. */
    PUNCTUATOR,
    /** A whole line that the device must still see: a {@code #pragma} or an {@code #undef}. */
    DIRECTIVE,
    /** A stray character, or the rest of a line after an unmatched quote. */
    OTHER
  }

  /** Where a token's characters stand; shared by all copies of the token. */
  record Spelling(Region region, int offset, int length, int line) {
    boolean isAt(Spelling other) {
      return offset == other.offset && region.file() == other.region.file();
    }

    Position position() {
      return region.position(offset);
    }
  }

  private enum Mark {
    NONE,
    HIDDEN,
    DEFERRED
  }

  private final Kind kind;
  private final String text;
  private final boolean spaceBefore;
  private final Mark mark;
  private final Spelling spelling;

  /** The name of the macro whose body holds the spelling, at the place where it was used. */
  private final @Nullable Token use;

  private final @Nullable Token outermostUse;

  Token(Kind kind, String text, boolean spaceBefore, Spelling spelling) {
    this(kind, text, spaceBefore, Mark.NONE, spelling, null, null);
  }

  private Token(
      Kind kind,
      String text,
      boolean spaceBefore,
      Mark mark,
      Spelling spelling,
      @Nullable Token use,
      @Nullable Token outermostUse) {
    this.kind = kind;
    this.text = text;
    this.spaceBefore = spaceBefore;
    this.mark = mark;
    this.spelling = spelling;
    this.use = use;
    this.outermostUse = outermostUse;
  }

  public Kind kind() {
    return kind;
  }

  public String text() {
    return text;
  }

  /** Whether white space, a comment or a line break comes before the token. */
  public boolean spaceBefore() {
    return spaceBefore;
  }

  /** The token's position, or that of the outermost macro use that it comes from. */
  public Position position() {
    return outermost().spelling.position();
  }

  /** The file of {@link #position}, cheaply. */
  public String file() {
    return outermost().spelling.region().name();
  }

  /** The line of {@link #position}, cheaply. */
  public int line() {
    return outermost().spelling.line();
  }

  /**
   * The token as a report shows it. Where it was written in the arguments of the outermost macro,
   * the chain starts with that point, which tells apart the barriers of one long macro call.
   */
  public Place place() {
    List<Place.Expansion> chain = new ArrayList<>();
    Token step = this;
    while (step.use != null) {
      chain.add(new Place.Expansion(step.use.text, step.spelling.position()));
      step = step.use;
    }
    Token outermost = outermost();
    if (!step.spelling.isAt(outermost.spelling)) {
      chain.add(new Place.Expansion(outermost.text, step.spelling.position()));
    }
    Collections.reverse(chain);
    Position position = position();
    int restOfLine = position.lineText().length() - position.column() + 1;
    return new Place(
        position, Math.min(outermost.spelling.length(), restOfLine), List.copyOf(chain));
  }

  @Override
  public String toString() {
    return text;
  }

  boolean is(String expected) {
    return text.equals(expected);
  }

  boolean isIdentifier() {
    return kind == Kind.IDENTIFIER;
  }

  /** Whether this names a macro that was being expanded when it was read. */
  boolean hidden() {
    return mark == Mark.HIDDEN;
  }

  /** Whether expansion has passed over this name, which may be a macro of the device. */
  boolean deferred() {
    return mark == Mark.DEFERRED;
  }

  InputException error(String problem) {
    return new InputException(position(), problem);
  }

  Token defer() {
    return new Token(kind, text, spaceBefore, Mark.DEFERRED, spelling, use, outermostUse);
  }

  Token hide() {
    return new Token(kind, text, spaceBefore, Mark.HIDDEN, spelling, use, outermostUse);
  }

  Token withSpace(boolean space) {
    return space == spaceBefore
        ? this
        : new Token(kind, text, space, mark, spelling, use, outermostUse);
  }

  /** Another token with this one's origin. */
  Token withText(Kind newKind, String newText) {
    return new Token(newKind, newText, spaceBefore, Mark.NONE, spelling, use, outermostUse);
  }

  /** This token of a macro's body, as the use of the macro at {@code name} yields it. */
  Token fromBodyOf(Token name) {
    return new Token(kind, text, spaceBefore, mark, spelling, name, name.outermost());
  }

  /** This token of an argument, as the use of the macro at {@code name} yields it. */
  Token fromArgumentOf(Token name, boolean space) {
    return new Token(kind, text, space, mark, spelling, use, name.outermost());
  }

  private Token outermost() {
    return outermostUse == null ? this : outermostUse;
  }
}
