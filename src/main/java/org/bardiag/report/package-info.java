/** What a check found, as plain data. */
@NullMarked
package org.bardiag.report;

import org.jspecify.annotations.NullMarked;
