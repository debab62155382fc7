package org.bardiag.exec;

import java.util.List;
import org.bardiag.source.InconclusiveException;

/** What is known of how one of the program's OpenCL programs was made. */
sealed interface Recipe {
  /** Its sources; throws {@link InconclusiveException} with the reason if there are none. */
  Sources sources();

  /** Equal for recipes that give the same sources, or the same reason for having none. */
  default String key() {
    try {
      return sources().key();
    } catch (InconclusiveException e) {
      return e.problem();
    }
  }

  /** Sources at hand. */
  record Known(Sources sources) implements Recipe {}

  /** Only the main text, as a host's binary cache keeps it; the build brings the options. */
  record TextOnly(String text) implements Recipe {
    @Override
    public Sources sources() {
      throw new InconclusiveException("its program was made from a binary and never built");
    }
  }

  /** No sources. */
  record Unknown(String reason) implements Recipe {
    @Override
    public Sources sources() {
      throw new InconclusiveException(reason);
    }
  }

  /** A library or an executable: its compiled units, and their sources joined. */
  record Linked(List<Sources> units, Sources sources) implements Recipe {}
}
