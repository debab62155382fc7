package org.bardiag.flow;

import org.bardiag.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * One way to be switched off. An item that is off remembers its jump, which tells both where it
 * resumes and why it left. Compared by identity.
 *
 * @param origin the jump statement, or the construct that the jump is an implicit part of
 * @param tests the tests that decide whether an item takes it, innermost first
 */
public record Jump(Target target, Node origin, @Nullable Enclosing tests) {}
