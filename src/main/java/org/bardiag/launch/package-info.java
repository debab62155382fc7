/** Kernel arguments in the form that a device takes. */
@NullMarked
package org.bardiag.launch;

import org.jspecify.annotations.NullMarked;
