/**
 * Writes the instrumented program.
 *
 * <p>The user's tokens are copied in order. A kernel that is checked, and each function on its way
 * to a barrier, is replaced by a copy in lockstep form, which calls the OpenCL C runtime in {@code
 * instrument/}. The copy takes one more argument, the log, whose layout {@link
 * org.bardiag.rewrite.LogFormat} states for both sides.
 *
 * <p>In generated code, {@code @} stands for a prefix that none of the user's names has.
 */
@NullMarked
package org.bardiag.rewrite;

import org.jspecify.annotations.NullMarked;
