/**
 * Puts a function that holds barriers into lockstep form.
 *
 * <p>In that form every work-item passes through every barrier. An item is either on, or off until
 * the place where it resumes. Branches, loop exits and jumps all become "switch off until there",
 * and the user's other code runs under a guard. No barrier is left under an {@code if}, and every
 * loop that holds one is tested at its bottom: some runtimes miscompile any other shape.
 *
 * <p>Only statements that hold a barrier are taken apart. The others stay as written, but for the
 * jumps that leave them and the labels that are reached from outside.
 */
@NullMarked
package org.bardiag.flow;

import org.jspecify.annotations.NullMarked;
