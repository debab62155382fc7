/**
 * Keeps results from run to run. An entry holds its whole key and a checksum, so a reader gets
 * either what was written for exactly that key or nothing. A cache that is missing, damaged or
 * unwritable only costs time.
 */
@NullMarked
package org.bardiag.cache;

import org.jspecify.annotations.NullMarked;
