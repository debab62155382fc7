package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.source.SourceFile;

/** A translation unit after preprocessing. */
public record Preprocessed(List<Token> tokens, SourceFile main, Lookups lookups) {
  /** The main file, then each header that was read. */
  public List<SourceFile> files() {
    List<SourceFile> files = new ArrayList<>(List.of(main));
    files.addAll(lookups.headers());
    return files;
  }

  /** The tokens as source text; see {@link TokenWriter}. */
  public String text(boolean lineDirectives) {
    TokenWriter writer = new TokenWriter(lineDirectives);
    for (Token token : tokens) {
      writer.token(token);
    }
    return writer.toString();
  }
}
