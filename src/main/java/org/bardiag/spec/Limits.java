package org.bardiag.spec;

import java.util.List;

/**
 * What a device can take.
 *
 * @param maxItemSizes the largest local size in each dimension
 * @param nonUniformGroups whether the local size need not divide the global size
 */
public record Limits(
    long maxGroupSize,
    List<Long> maxItemSizes,
    long localMemoryBytes,
    long maxBufferBytes,
    long maxConstantBytes,
    boolean nonUniformGroups) {}
