package org.bardiag.check;

/** Hears what a check is busy with. It may be called on any thread. */
@FunctionalInterface
public interface Progress {
  Progress NONE =
      new Progress() {
        @Override
        public void began(String activity) {}
      };

  /** A phase has begun, such as "building kernel.cl" or "running reduce". */
  void began(String activity);
}
