package org.bardiag.reduce;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.bardiag.analysis.Program;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.syntax.Span;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/** A candidate: source and launch. One thread at a time may use it. */
final class Draft {
  static final Path SOURCE = Path.of("kernel.cl");

  private final Code code;
  private final Setup setup;
  private final Marks marks;
  private @Nullable Listing listing;

  Draft(Code code, Setup setup, Marks marks) {
    this.code = code;
    this.setup = setup;
    this.marks = marks;
  }

  Code code() {
    return code;
  }

  Setup setup() {
    return setup;
  }

  Marks marks() {
    return marks;
  }

  boolean isMarked(Span span) {
    return marks.anyIn(code.tokens(span));
  }

  Draft with(Marks changed) {
    return new Draft(code, setup, changed);
  }

  Draft edited(List<Edit> edits) {
    Setup changed = setup;
    for (Edit edit : edits) {
      changed = edit.launch().apply(changed);
    }
    return new Draft(new Code(Edit.apply(edits, code.tokens())), changed, marks);
  }

  Listing listing() {
    if (listing == null) {
      listing = new Listing(code);
    }
    return listing;
  }

  SourceFile source() {
    return new SourceFile(SOURCE, listing().text());
  }

  /** Equal for drafts that a device cannot tell apart. */
  String identity() {
    Setup.Launch launch = setup.launch();
    return listing().text()
        + setup.flags()
        + (launch == null ? "" : launch.grid() + " " + launch.arguments());
  }

  /** This and the following are for drafts that have a launch. */
  Setup.Launch launch() {
    return Objects.requireNonNull(setup.launch());
  }

  Program program() {
    return Objects.requireNonNull(code.program());
  }

  Signature signature() {
    return program().signature(launch().kernel());
  }

  LaunchSpec spec() {
    return launch().spec(signature()).withSource(source()).withOptions(setup.options());
  }
}
