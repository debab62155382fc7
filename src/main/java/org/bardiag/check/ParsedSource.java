package org.bardiag.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.rewrite.Instrumented;
import org.bardiag.rewrite.Instrumenter;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;

/** A source under some build options, parsed, with the instrumented forms made of it so far. */
final class ParsedSource {
  private static final int CACHED_FORMS = 64;

  final SourceFile file;
  final BuildOptions options;
  final Preprocessed preprocessed;
  final Program program;

  private final Recent<List<Object>, Instrumented> forms = new Recent<>(CACHED_FORMS);

  ParsedSource(SourceFile file, BuildOptions options, Preprocessed preprocessed) {
    this.file = file;
    this.options = options;
    this.preprocessed = preprocessed;
    this.program = Program.parse(preprocessed.tokens());
  }

  Instrumented instrument(String kernel, RewriteOptions how) {
    List<Object> key =
        List.of(
            kernel,
            how.voteEverywhere(),
            how.globalVotes(),
            how.sharedBuffers(),
            how.requiredLocalSize());
    Instrumented form = forms.get(key);
    if (form == null) {
      form = Instrumenter.instrument(program, List.of(kernel), how);
      forms.put(key, form);
    }
    return form;
  }

  boolean mentionsSubGroups() {
    return preprocessed.tokens().stream().anyMatch(token -> token.text().contains("sub_group"));
  }

  boolean isCurrent() {
    return preprocessed.lookups().stillHold();
  }
}
