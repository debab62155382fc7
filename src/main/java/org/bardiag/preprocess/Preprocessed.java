package org.bardiag.preprocess;

import java.util.List;
import org.bardiag.source.SourceFile;

/**
 * A translation unit after preprocessing.
 *
 * @param files the main file, then each header that was read, once
 */
public record Preprocessed(List<Token> tokens, List<SourceFile> files) {
  /** The tokens as source text; see {@link TokenWriter}. */
  public String text(boolean lineDirectives) {
    TokenWriter writer = new TokenWriter(lineDirectives);
    for (Token token : tokens) {
      writer.token(token);
    }
    return writer.toString();
  }
}
