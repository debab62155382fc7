/*
 * Finds out whether all items of a group are on, or only some.
 *
 * Each item stores the vote's number in the slot for "on" or for "off", passes a barrier, and reads
 * both. Two pairs of slots alternate, so one barrier serves a vote. Many items store the same value
 * at once, which is formally a race, but cannot leave any other value behind.
 */

bardiag_INLINE uint bardiag_item(void)
{
    return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0)
        + get_local_id(0);
}

bardiag_INLINE void bardiag_begin(bardiag_state *s, bardiag_SLOT_SPACE uint *slots, uint count)
{
    s->slots = slots;
    if (bardiag_speaks_for_group()) {
#pragma unroll
        for (uint i = 0; i < count; i++)
            slots[i] = 0;
    }
    barrier(bardiag_FENCE);
}

bardiag_INLINE void bardiag_raise(bardiag_state *s, uint slot)
{
    ((volatile bardiag_SLOT_SPACE uint *)s->slots)[slot] = s->epoch;
}

bardiag_INLINE int bardiag_raised(bardiag_state *s, uint slot)
{
    return s->slots[slot] == s->epoch;
}

bardiag_INLINE uint bardiag_yes(bardiag_state *s)
{
    return (s->epoch & 1) * 2;
}

bardiag_INLINE uint bardiag_no(bardiag_state *s)
{
    return bardiag_yes(s) + 1;
}

bardiag_INLINE void bardiag_vote(bardiag_state *s)
{
    s->epoch++;
    if (s->on)
        bardiag_raise(s, bardiag_yes(s));
    if (!s->on)
        bardiag_raise(s, bardiag_no(s));
}

/* Only the first fault of a group counts. */
bardiag_INLINE void bardiag_fail(bardiag_state *s, int failed, uint kind, uint detail)
{
    if (failed & !s->diverged)
        s->why = kind << bardiag_KIND_SHIFT | detail;
    s->diverged |= failed;
}

bardiag_INLINE void bardiag_count_votes(bardiag_state *s)
{
    s->on = bardiag_raised(s, bardiag_yes(s));
    bardiag_fail(s, s->on & bardiag_raised(s, bardiag_no(s)), bardiag_DIVERGENCE, s->off);
}

/* An item passes a site, or parks there for good once its group has diverged. */
bardiag_INLINE void bardiag_arrive(bardiag_state *s, uint site, uint chain)
{
    if (!!s->diverged & !s->off)
        s->off = bardiag_PARKED | (chain + 1);
    s->on &= !s->diverged;
    s->passes[site] += s->on;
}

/*
 * The test of a loop that all items go round while any of them wants to. After a divergence they
 * may be waiting for an item that has parked, so they are stopped at last.
 */
bardiag_INLINE int bardiag_any(bardiag_state *s, int wants)
{
    s->epoch++;
    s->diverged += !!s->diverged;
    if (wants & (s->diverged > bardiag_PATIENCE)) {
        bardiag_leave(s, bardiag_PARKED);
        wants = 0;
    }
    if (wants)
        bardiag_raise(s, bardiag_yes(s));
    barrier(bardiag_FENCE);
    return bardiag_raised(s, bardiag_yes(s));
}

/* The test of a uniform loop. One whole iteration after a divergence, nobody is left in it. */
bardiag_INLINE int bardiag_repeats(bardiag_state *s, uint diverged_at_top)
{
    return bardiag_again(s->diverged ? !diverged_at_top : s->on);
}

/* Arguments are compared between two barriers: all store theirs, and those that lost say so. */
bardiag_INLINE void bardiag_offer(bardiag_state *s, uint slot, size_t value)
{
    if (s->on) {
        s->slots[slot] = (uint)value;
        s->slots[slot + 1] = (uint)(value >> 16 >> 16);
    }
}

bardiag_INLINE void bardiag_compare(bardiag_state *s, uint slot, size_t value)
{
    if (s->on && (s->slots[slot] != (uint)value || s->slots[slot + 1] != (uint)(value >> 16 >> 16)))
        bardiag_raise(s, bardiag_MISMATCH_SLOT);
}

bardiag_INLINE void bardiag_judge_arguments(bardiag_state *s)
{
    bardiag_fail(s, bardiag_raised(s, bardiag_MISMATCH_SLOT), bardiag_ARGUMENT_MISMATCH, 0);
}

/* A group that diverged logs how many items wait where and, if it gets a record, each one's state. */
bardiag_INLINE void bardiag_finish(bardiag_state *s, __global uint *log, uint width)
{
    if (!s->diverged)
        return;
    uint group = bardiag_group(), item = bardiag_item(), place = s->off & ~bardiag_PARKED;
    __global uint *row = log + log[bardiag_PARKED_AT] + (size_t)group * width;
    if (item == 0) {
        row[0] = s->why >> bardiag_KIND_SHIFT;
        log[bardiag_ANY_DIVERGED] = 1;
    }
    if (s->off)
        atomic_add(row + 1 + place / 2, 1u << place % 2 * 16);
    __global uint *record = log + log[bardiag_RECORDS_AT]
        + (size_t)(group % log[bardiag_RECORDS]) * log[bardiag_RECORD_WORDS];
    if (group >= log[bardiag_FIRST_RECORDED] && record[0] <= ~group
        && atomic_max(record, ~group) <= ~group) {
        record[1 + 2 * item] = s->off;
        record[2 + 2 * item] = s->why;
    }
}
