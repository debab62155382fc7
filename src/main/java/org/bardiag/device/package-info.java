/**
 * An OpenCL device, seen from a safe distance. The driver lives in a child JVM, the worker, so that
 * its crash or hang is an exception here. Requests and buffers travel over a Unix-domain socket in
 * a private folder; the worker's standard streams carry only what the driver and kernels print.
 */
@NullMarked
package org.bardiag.device;

import org.jspecify.annotations.NullMarked;
