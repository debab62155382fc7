package org.bardiag.report;

import java.util.List;
import org.bardiag.source.Place;

/**
 * What happened at one barrier site, summed over its call chains.
 *
 * @param hits work-item arrivals over all groups; 0 means that the launch did not test the site
 * @param passedGroups groups that passed the site together at least once
 * @param divergentGroups divergent groups that have items waiting here
 * @param groupHits each group's arrivals, in linear group order; empty unless asked for
 */
public record BarrierCount(
    Place place,
    String builtin,
    long hits,
    long passedGroups,
    long divergentGroups,
    List<Long> groupHits) {}
