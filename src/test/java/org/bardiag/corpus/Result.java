package org.bardiag.corpus;

/**
 * What became of one file. Its text is a line of the results file.
 *
 * @param file the path from the folder of packages, so that it starts with the package's name
 */
record Result(String file, Status status, String detail) {
  enum Status {
    /** The instrumented form builds, and a kernel in it can reach a barrier. */
    BUILT_WITH_BARRIERS,
    BUILT,
    /** Neither form builds. */
    ORIGINAL_FAILS,
    /** Only the original builds. */
    FAILED
  }

  static Result parse(String line) {
    String[] cells = line.split("\t", -1);
    if (cells.length != 3) {
      throw new IllegalArgumentException("not a line of a results file: " + line);
    }
    return new Result(cells[1], Status.valueOf(cells[0]), cells[2]);
  }

  @Override
  public String toString() {
    return status + "\t" + file + "\t" + detail.replaceAll("\\s+", " ");
  }
}
