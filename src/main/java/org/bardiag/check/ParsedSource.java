package org.bardiag.check;

import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.preprocess.Preprocessed;
import org.bardiag.rewrite.Instrumented;
import org.bardiag.rewrite.Instrumenter;
import org.bardiag.rewrite.RewriteOptions;

/** A source under some build options, parsed, with the instrumented forms made of it so far. */
final class ParsedSource {
  private static final int CACHED_FORMS = 64;

  final Preprocessed preprocessed;
  final Program program;

  private final Recent<String, Form> forms = new Recent<>(CACHED_FORMS);

  ParsedSource(Preprocessed preprocessed) {
    this.preprocessed = preprocessed;
    this.program = Program.parse(preprocessed.tokens());
  }

  Form instrument(String kernel, RewriteOptions how) {
    String key = kernel + how.key();
    Form form = forms.get(key);
    if (form == null) {
      Instrumented whole = Instrumenter.instrument(program, List.of(kernel), how);
      form = new Form(whole.source(), whole.kernel(kernel));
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
