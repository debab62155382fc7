package org.bardiag.check;

import java.util.Map;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.WorkerLostException;
import org.bardiag.device.WorkerLostException.Ending;

/** The part of a CPU driver that joins work-items into vectors. It crashes on some legal code. */
final class Vectorizer {
  /** The variables that turn it off; each driver ignores the other's. */
  static final Map<String, String> OFF =
      Map.of("CL_CONFIG_CPU_VECTORIZER_MODE", "1", "POCL_WORK_GROUP_METHOD", "loops");

  static final String NOTE =
      "the driver crashed until its vectoriser was turned off; --compare shows whether it also"
          + " crashes on the kernel as written";

  private Vectorizer() {}

  /** Intel's dies by any signal. PoCL's aborts, where a kernel's own stray access would not. */
  static boolean mayHaveCaused(WorkerLostException crash, DeviceInfo device) {
    String platform = device.platform();
    return device.kind() == DeviceInfo.Kind.CPU
        && (platform.startsWith("Intel")
            || (platform.startsWith("Portable Computing") && crash.ending() == Ending.ABORT));
  }
}
