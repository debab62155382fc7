/**
 * Turns reports into text for people, and into JSON, SARIF and JUnit XML for machines. {@link
 * org.bardiag.render.Explanation} words a finding once, as a list of remarks on places in the
 * source, and each format lays those out in its own way. Text that came from the user or a driver
 * passes through {@link org.bardiag.render.Printable} or the format's own escaping.
 */
@NullMarked
package org.bardiag.render;

import org.jspecify.annotations.NullMarked;
