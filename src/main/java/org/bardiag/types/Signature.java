package org.bardiag.types;

import java.util.List;
import org.bardiag.source.Position;

/**
 * What a launch must know about a kernel.
 *
 * @param requiredLocalSize the three numbers of {@code reqd_work_group_size}, or none
 */
public record Signature(
    String kernel, Position position, List<Parameter> parameters, List<Long> requiredLocalSize) {

  /** A kernel parameter. {@code access} matters for images and pipes only. */
  public record Parameter(String name, Type type, Access access, Position position) {}

  /** An access qualifier. */
  public enum Access {
    READ_ONLY,
    WRITE_ONLY,
    READ_WRITE
  }
}
