/** The user's files, positions in them, and the two kinds of failure that we report. */
@NullMarked
package org.bardiag.source;

import org.jspecify.annotations.NullMarked;
