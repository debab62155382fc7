package org.bardiag.preprocess;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Cuts one file into tokens, a line at a time. */
final class Lexer {
  private final SplicedText text;
  private final Scanner scanner;
  private final Budget budget;

  /** Equal tokens share one string, which halves the memory that a long file needs. */
  private final Map<String, String> texts = new HashMap<>();

  private Region region;
  private int lineStart;
  private int fileLine;

  /** The file's offset of the line break that ends {@link #fileLine}. */
  private int fileLineEnd = -1;

  Lexer(SplicedText text, Budget budget) {
    this(text, new Region(text.file, text.file.path().toString(), 0), budget);
  }

  private Lexer(SplicedText text, Region region, Budget budget) {
    this.text = text;
    this.scanner = new Scanner(text.chars);
    this.region = region;
    this.budget = budget;
  }

  /** The tokens of a line that is in no file; messages call it {@code name}. */
  static List<Token> tokensOf(String line, String name, Budget budget) {
    SourceFile file = new SourceFile(Path.of(""), line.replace('\n', ' ').replace('\r', ' '));
    return new Lexer(new SplicedText(file), new Region(file, name, 0), budget).restOfLine();
  }

  /** The next token of the current line. */
  @Nullable Token next() {
    int before = scanner.at;
    if (skipSpace() == '\n') {
      return null;
    }
    int start = scanner.at;
    return token(scanner.skipToken(), start, start > before || before == lineStart);
  }

  List<Token> restOfLine() {
    List<Token> tokens = new ArrayList<>();
    for (Token token = next(); token != null; token = next()) {
      tokens.add(token);
    }
    return tokens;
  }

  /** The operand of an include; a name in quotes or angle brackets is one string token. */
  List<Token> includeOperand() {
    char open = skipSpace();
    int start = scanner.at;
    if (open == '<' || open == '"') {
      scanner.at++;
      if (scanner.skipTo(open == '<' ? '>' : '"')) {
        scanner.at++;
        return List.of(token(Token.Kind.STRING, start, true));
      }
      scanner.at = start;
    }
    return restOfLine();
  }

  /** Drops the rest of the line. False at the end of the file. */
  boolean nextLine() {
    while (skipSpace() != '\n') {
      scanner.skipToken();
    }
    if (scanner.atEnd()) {
      return false;
    }
    lineStart = ++scanner.at;
    return true;
  }

  /** Moves past the {@code #} if this is the start of a line that holds a directive. */
  boolean entersDirective() {
    if (scanner.at != lineStart) {
      return false;
    }
    char first = skipSpace();
    if (first == '#' || first == '%') {
      int start = scanner.at;
      scanner.skipToken();
      if (scanner.textFrom(start).equals("#")) {
        return true;
      }
    }
    scanner.at = lineStart;
    return false;
  }

  /** Skips text up to the next directive, and returns its name; null at the end of the file. */
  @Nullable Token nextDirective() {
    do {
      Token name = entersDirective() ? next() : null;
      if (name != null) {
        return name;
      }
    } while (nextLine());
    return null;
  }

  /** The first character of the next token on any line, or a line break if there is no token. */
  char peekToken() {
    int saved = scanner.at;
    while (skipSpace() == '\n' && !scanner.atEnd()) {
      scanner.at++;
    }
    char first = scanner.peek(0);
    scanner.at = saved;
    return first;
  }

  /** Obeys a {@code #line} that has been read to its end. */
  void renumber(int nextLine, @Nullable String name) {
    int shift = nextLine - lineOf(text.fileOffset(scanner.at)) - 1;
    region = new Region(text.file, name == null ? region.name() : name, shift);
  }

  private char skipSpace() {
    if (!scanner.skipSpace()) {
      throw new InputException(
          region.position(text.fileOffset(scanner.at)), "this comment is never closed");
    }
    return scanner.peek(0);
  }

  private Token token(Token.Kind kind, int start, boolean spaceBefore) {
    int offset = text.fileOffset(start);
    int length = text.fileOffset(scanner.at - 1) + 1 - offset;
    String spelled = scanner.textFrom(start);
    String shared = texts.putIfAbsent(spelled, spelled);
    Token.Spelling spelling =
        new Token.Spelling(region, offset, length, lineOf(offset) + region.lineShift());
    Token token = new Token(kind, shared == null ? spelled : shared, spaceBefore, spelling);
    budget.spendTokens(1, token);
    return token;
  }

  private int lineOf(int fileOffset) {
    while (fileLineEnd < fileOffset) {
      int next = text.file.text().indexOf('\n', fileLineEnd + 1);
      fileLineEnd = next < 0 ? Integer.MAX_VALUE : next;
      fileLine++;
    }
    return fileLine;
  }
}
