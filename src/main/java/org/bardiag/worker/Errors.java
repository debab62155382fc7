package org.bardiag.worker;

import org.bardiag.device.OpenClException;
import org.jocl.CL;

/** Turns OpenCL's status codes into exceptions that name the call and the error. */
final class Errors {
  /** What NVIDIA's driver returns after a kernel has accessed memory that is not its own. */
  private static final int NVIDIA_ILLEGAL_ACCESS = -9999;

  private Errors() {}

  static void check(int status, String call) {
    if (status != CL.CL_SUCCESS) {
      throw new OpenClException(name(status), call + " failed with " + name(status));
    }
  }

  static String name(int status) {
    if (status == NVIDIA_ILLEGAL_ACCESS) {
      return "error -9999 (NVIDIA: an illegal memory access)";
    }
    String name = CL.stringFor_errorCode(status);
    return name.startsWith("CL_") ? name : "error " + status;
  }
}
