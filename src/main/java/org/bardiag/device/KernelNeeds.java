package org.bardiag.device;

/**
 * What a built kernel asks of its device.
 *
 * @param maxGroupSize the most work-items that one of its groups can have
 * @param localBytes its local memory, without that of its arguments
 */
public record KernelNeeds(long maxGroupSize, long localBytes) {}
