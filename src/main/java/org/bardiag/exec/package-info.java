/**
 * Checks the launches of an unmodified program, by capture and replay.
 *
 * <p>The program runs with the layer of {@code instrument/capture} between it and its OpenCL
 * driver. The layer reports each build and launch over a socket. For a kernel with barriers it also
 * copies the launch's memory to files, and holds the real launch back. Those files become an
 * ordinary spec, which a worker checks on the same device; then the launch is let through, or the
 * spec is saved and the program stopped. The program never sees an instrumented kernel.
 */
@NullMarked
package org.bardiag.exec;

import org.jspecify.annotations.NullMarked;
