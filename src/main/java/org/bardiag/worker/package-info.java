/**
 * The child JVM that holds the OpenCL driver, and the only package that uses JOCL. It serves the
 * requests of {@link org.bardiag.device.Protocol} one at a time, though expected builds go on
 * beside them. It knows nothing of barriers, and ends when its parent does.
 */
@NullMarked
package org.bardiag.worker;

import org.jspecify.annotations.NullMarked;
