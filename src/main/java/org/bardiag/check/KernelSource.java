package org.bardiag.check;

import java.util.List;
import org.bardiag.analysis.Program;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Memo;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/**
 * What a check needs to know of the kernel that a spec launches. The source is parsed only for what
 * the memo lacks, which needs a deep stack.
 */
final class KernelSource {
  static final String SIGNATURE = "signature";

  final SourceFile file;
  final BuildOptions options;
  final Blame blame;

  private final LaunchSpec spec;
  private final Sources sources;
  private final Memo memo;
  private @Nullable ParsedSource parsed;

  KernelSource(LaunchSpec spec, Memo memo, Sources sources, DeviceSession session) {
    this.spec = spec;
    this.memo = memo;
    this.sources = sources;
    file = spec.readSource();
    options = spec.options();
    blame = new Blame(session, file, options);
  }

  ParsedSource parsed() {
    if (parsed == null) {
      parsed = sources.parse(file, options);
    }
    return parsed;
  }

  Signature signature() {
    return memo.recall(SIGNATURE, new SignatureCodec(), this::readSignature);
  }

  boolean mentionsSubGroups() {
    return memo.recall("sub-groups", Codec.BOOLEAN, () -> parsed().mentionsSubGroups());
  }

  Form instrument(String kernel, RewriteOptions how) {
    return memo.recall(how.key(), new FormCodec(), () -> rewrite(parsed(), kernel, how));
  }

  private Signature readSignature() {
    Program program = parsed().program;
    List<String> kernels = program.kernelNames();
    if (kernels.isEmpty()) {
      blame.requireThatItBuilds();
    }
    try {
      return program.signature(spec.kernelAmong(kernels));
    } catch (InconclusiveException e) {
      throw blame.gaveUp(e);
    }
  }

  private Form rewrite(ParsedSource source, String kernel, RewriteOptions how) {
    try {
      return source.instrument(kernel, how);
    } catch (InputException overLimit) {
      throw overLimit;
    } catch (RuntimeException | StackOverflowError e) {
      throw blame.gaveUp(e);
    }
  }
}
