package org.bardiag.check;

import org.bardiag.device.Build;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;

/** Tells the user's fault from ours. The judge is the device's compiler, on the original source. */
public final class Blame {
  private final DeviceSession session;
  private final SourceFile source;
  private final BuildOptions options;

  public Blame(DeviceSession session, SourceFile source, BuildOptions options) {
    this.session = session;
    this.source = source;
    this.options = options;
  }

  /** Throws an {@link InputException} with the whole log if the original does not build. */
  void requireThatItBuilds() {
    Build build = session.buildOriginal(source, options);
    if (!build.succeeded()) {
      throw refusal(build);
    }
  }

  /** What to throw for an original that did not build. */
  InputException refusal(Build original) {
    return new InputException(doesNotBuild(original));
  }

  /** What to throw when our preprocessor has found an error. */
  LocatedException rejected(InputException error) {
    Build build;
    try {
      build = session.buildOriginal(source, options);
    } catch (InconclusiveException noSecondOpinion) {
      return error;
    }
    return build.succeeded()
        ? ourFault(error)
        : new InputException(error.position(), error.problem() + "\n" + doesNotBuild(build));
  }

  /** What to throw when a stage of ours has given up on the source, or has broken. */
  public InconclusiveException gaveUp(Throwable failure) {
    requireThatItBuilds();
    return ourFault(failure);
  }

  private InconclusiveException ourFault(Throwable failure) {
    String verdict =
        "; the device builds this source, so this is bardiag's fault, not the kernel's";
    return failure instanceof LocatedException located
        ? new InconclusiveException(located.position(), located.problem() + verdict)
        : new InconclusiveException("internal error (" + describe(failure) + ")" + verdict);
  }

  /** What to throw when the original builds and its instrumented form does not. */
  InconclusiveException onlyInstrumentedFails(Build instrumented) {
    return new InconclusiveException(
        (source.path() + " builds, but its instrumented form does not (" + instrumented.status())
            + "); this is bardiag's fault, not the kernel's:\n"
            + instrumented.log());
  }

  private String doesNotBuild(Build build) {
    String log =
        build.log().isEmpty()
            ? "; the log is empty, but 'bardiag reduce' can find the code that fails"
            : ":\n" + build.log();
    return (source.path() + " does not build on " + session.info().name())
        + (" (" + build.status() + ")" + log);
  }

  private static String describe(Throwable bug) {
    StackTraceElement[] frames = bug.getStackTrace();
    return bug + (frames.length == 0 ? "" : " at " + frames[0]);
  }
}
