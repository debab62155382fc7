/* Checks sub-group sites. Each sub-group votes on its own, then tells the rest of the group. */

#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

bardiag_INLINE int bardiag_differs(bardiag_state *s, uint value)
{
    uint own = s->on ? value : 0;
    return own != sub_group_broadcast(own, 0);
}

/* Returns whether this item's own sub-group is split. */
bardiag_INLINE int bardiag_sub_group_vote(bardiag_state *s, int differs)
{
    int some = !!sub_group_any(s->on), all = !!sub_group_all(s->on);
    s->epoch++;
    if (some & !all)
        bardiag_raise(s, bardiag_yes(s));
    if (differs)
        bardiag_raise(s, bardiag_no(s));
    return some & !all;
}

bardiag_INLINE void bardiag_count_sub_group_votes(bardiag_state *s, int split)
{
    bardiag_fail(s, bardiag_raised(s, bardiag_yes(s)), bardiag_DIVERGENCE, split ? s->off : 0);
    bardiag_fail(s, bardiag_raised(s, bardiag_no(s)), bardiag_ARGUMENT_MISMATCH, 0);
}

/* Sub-groups may pass a site unequally often, so its counter holds arrivals. */
bardiag_INLINE void bardiag_add_arrivals(__global uint *counter, uint passes)
{
    if (passes && get_sub_group_local_id() == 0)
        atomic_add(counter, passes * get_sub_group_size());
}
