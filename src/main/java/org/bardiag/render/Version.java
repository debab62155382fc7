package org.bardiag.render;

import java.util.Objects;

/** The program's version, which the build writes into the jar's manifest. */
public final class Version {
  private Version() {}

  /** Like {@code 1.2.0}, or {@code unpackaged} when running from class files. */
  public static String number() {
    String packaged = Version.class.getPackage().getImplementationVersion();
    return Objects.requireNonNullElse(packaged, "unpackaged");
  }
}
