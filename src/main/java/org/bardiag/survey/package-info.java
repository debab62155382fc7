/**
 * Questions put to several devices, each in a worker of its own: what can you do, does this source
 * build, what is your verdict on this launch. One device's failure is an answer like any other.
 */
@NullMarked
package org.bardiag.survey;

import org.jspecify.annotations.NullMarked;
