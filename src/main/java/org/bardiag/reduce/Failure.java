package org.bardiag.reduce;

import java.time.Duration;

/** The way in which a kernel fails, which every smaller one must keep. */
interface Failure {
  /** Tries drafts on a worker of its own. */
  interface Judge extends AutoCloseable {
    boolean failsAlike(Draft draft);

    @Override
    void close();
  }

  /** The preprocessed input, which has been seen to fail in this way. */
  Draft first();

  /** The failure in a few words, such as "the divergence at kernel.cl:8:5". */
  String description();

  Judge newJudge(Duration timeout);
}
