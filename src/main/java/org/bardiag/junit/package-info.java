/** Assertions and dynamic tests for JUnit 5. Nothing else in bardiag needs JUnit. */
@NullMarked
package org.bardiag.junit;

import org.jspecify.annotations.NullMarked;
