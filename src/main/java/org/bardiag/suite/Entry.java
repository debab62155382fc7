package org.bardiag.suite;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.bardiag.source.InputException;
import org.bardiag.spec.LaunchSpec;

/** One test of a suite. */
public sealed interface Entry {
  String name();

  /** The file that it comes from. */
  Path file();

  /** The launch, unless its file could not be read, in which case that error is thrown. */
  LaunchSpec spec();

  /** This entry with its launch changed, as by command-line options. */
  default Entry map(UnaryOperator<LaunchSpec> change) {
    return this instanceof Launch launch
        ? new Launch(launch.file(), change.apply(launch.spec()))
        : this;
  }

  /** A launch to check. */
  record Launch(Path file, LaunchSpec spec) implements Entry {
    @Override
    public String name() {
      return spec.name();
    }
  }

  /** A spec or folder that could not be read. */
  record Unreadable(Path file, InputException failure) implements Entry {
    @Override
    public String name() {
      return file.toString();
    }

    @Override
    public LaunchSpec spec() {
      throw failure;
    }
  }
}
