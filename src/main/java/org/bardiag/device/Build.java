package org.bardiag.device;

/**
 * The device compiler's answer.
 *
 * @param program the worker's id for the program, if it was built
 * @param status {@code CL_SUCCESS} or the name of the error
 */
public record Build(int program, String status, String log) {
  public boolean succeeded() {
    return status.equals("CL_SUCCESS");
  }
}
