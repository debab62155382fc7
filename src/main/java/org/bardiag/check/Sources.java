package org.bardiag.check;

import java.util.List;
import org.bardiag.device.WorkerLostException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.source.InputException;
import org.bardiag.source.LimitException;
import org.bardiag.source.SourceFile;

/** Preprocesses and parses sources for one device, and keeps the latest. */
final class Sources {
  private static final int CACHED_SOURCES = 16;

  /** A syntax tree takes some hundred bytes for each token, so large ones are kept alone. */
  private static final int LARGE_TOKENS = 100_000;

  private final DeviceSession session;
  private final Progress progress;
  private final Recent<List<Object>, ParsedSource> small = new Recent<>(CACHED_SOURCES);
  private final Recent<List<Object>, ParsedSource> large = new Recent<>(1);

  Sources(DeviceSession session, Progress progress) {
    this.session = session;
    this.progress = progress;
  }

  /** Must be called on a deep stack. */
  ParsedSource parse(SourceFile file, BuildOptions options) {
    List<Object> key =
        List.of(
            file.path(),
            file.text(),
            options.macros(),
            options.includeDirectories(),
            options.forcedIncludes(),
            options.compilerFlags());
    ParsedSource parsed = small.get(key);
    parsed = parsed == null || !parsed.isCurrent() ? null : parsed;
    if (parsed == null) {
      parsed = large.get(key);
      parsed = parsed != null && parsed.isCurrent() ? parsed : parseAnew(file, options);
      (parsed.preprocessed.tokens().size() < LARGE_TOKENS ? small : large).put(key, parsed);
    }
    return parsed;
  }

  private ParsedSource parseAnew(SourceFile file, BuildOptions options) {
    progress.began("reading " + file.path());
    Blame blame = new Blame(session, file, options);
    Preprocessed preprocessed = preprocess(file, options, blame);
    // Our own text is built without -Werror, so only the original can show whether it passes.
    if (options.compilerFlags().stream().anyMatch(DeviceSession::makesWarningsErrors)) {
      blame.requireThatItBuilds();
    }
    try {
      return new ParsedSource(preprocessed);
    } catch (InputException overLimit) {
      throw overLimit;
    } catch (RuntimeException | StackOverflowError e) {
      throw blame.gaveUp(e);
    }
  }

  private Preprocessed preprocess(SourceFile file, BuildOptions options, Blame blame) {
    try {
      return Preprocessor.run(file, options, session.macros(options.compilerFlags()));
    } catch (LimitException | WorkerLostException e) {
      throw e;
    } catch (InputException e) {
      throw blame.rejected(e);
    } catch (RuntimeException | StackOverflowError e) {
      throw blame.gaveUp(e);
    }
  }
}
