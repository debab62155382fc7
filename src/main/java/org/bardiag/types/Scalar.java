package org.bardiag.types;

import java.util.Locale;

/** The arithmetic types, in order of conversion rank. Enumerations are {@link #INT}. */
public enum Scalar implements Type {
  BOOL(1),
  CHAR(1),
  UCHAR(1),
  SHORT(2),
  USHORT(2),
  INT(4),
  UINT(4),
  LONG(8),
  ULONG(8),
  HALF(2),
  FLOAT(4),
  DOUBLE(8);

  private final int bytes;

  Scalar(int bytes) {
    this.bytes = bytes;
  }

  public boolean isFloating() {
    return this == HALF || this == FLOAT || this == DOUBLE;
  }

  public boolean isUnsigned() {
    return this == BOOL || this == UCHAR || this == USHORT || this == UINT || this == ULONG;
  }

  @Override
  public long size() {
    return bytes;
  }

  @Override
  public int alignment() {
    return bytes;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
