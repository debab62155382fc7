/**
 * bardiag for Java programs and tests: describe a {@link org.bardiag.Launch}, have a {@link
 * org.bardiag.Bardiag} check it, and read the {@link org.bardiag.Result}. The OpenCL driver runs in
 * a child process, so it can neither crash the caller nor disturb the caller's own use of JOCL.
 */
@NullMarked
package org.bardiag;

import org.jspecify.annotations.NullMarked;
