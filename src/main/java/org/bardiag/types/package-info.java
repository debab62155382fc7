/** OpenCL C's types, a kernel's signature and a launch's index space. */
@NullMarked
package org.bardiag.types;

import org.jspecify.annotations.NullMarked;
