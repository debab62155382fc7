package org.bardiag.types;

import java.util.Locale;

/** Where an object lives. */
public enum AddressSpace {
  /** No qualifier: private, or for a pointer's target in OpenCL C 2.0, generic. */
  UNQUALIFIED,
  PRIVATE,
  GLOBAL,
  LOCAL,
  CONSTANT,
  GENERIC;

  public boolean mayBeLocal() {
    return this == LOCAL || this == GENERIC || this == UNQUALIFIED;
  }

  /** The qualifier as source code, followed by a space if there is one. */
  public String prefix() {
    return this == UNQUALIFIED ? "" : "__" + name().toLowerCase(Locale.ROOT) + " ";
  }
}
