package org.bardiag.preprocess;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.source.SourceFile;

/**
 * A translation unit after preprocessing.
 *
 * @param files the main file, then each header that was read, once
 * @param absent where a header was looked for in vain; a new file there would change the result
 */
public record Preprocessed(List<Token> tokens, List<SourceFile> files, List<Path> absent) {
  /** The tokens as source text; see {@link TokenWriter}. */
  public String text(boolean lineDirectives) {
    TokenWriter writer = new TokenWriter(lineDirectives);
    for (Token token : tokens) {
      writer.token(token);
    }
    return writer.toString();
  }
}
