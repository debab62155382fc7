/*
 * Checks that a shared value which decides who reaches a barrier keeps still until the next one.
 *
 * If two items read it and it has changed by then, one of them raced with the write. A watch has
 * three slots: one of its readers, "it has changed", and "it has another reader".
 */

/* The item, and enough of the address to tell those of one group apart. */
bardiag_INLINE uint bardiag_reader(bardiag_watch *w)
{
    return (uint)(w->address ^ w->address >> 18) << 14 | bardiag_item();
}

bardiag_INLINE void bardiag_announce(bardiag_state *s, uint watch, uint slot)
{
    if (s->watches[watch].armed)
        s->slots[slot] = bardiag_reader(&s->watches[watch]);
}

bardiag_INLINE void bardiag_report_read(bardiag_state *s, uint watch, uint slot, uint digest)
{
    uint others = s->slots[slot] ^ bardiag_reader(&s->watches[watch]);
    if (others >> 14 == 0 && digest != s->watches[watch].digest)
        bardiag_raise(s, slot + 1);
    if (others >> 14 == 0 && others != 0)
        bardiag_raise(s, slot + 2);
}

/* A site at which nobody has arrived is no barrier of the user's. */
bardiag_INLINE void bardiag_judge_read(bardiag_state *s, uint watch, uint slot)
{
    int due = bardiag_raised(s, bardiag_yes(s));
    int raced = due & bardiag_raised(s, slot + 1) & bardiag_raised(s, slot + 2);
    bardiag_fail(s, raced, bardiag_RACY_DECISION, watch * 2 + s->watches[watch].armed);
    s->watches[watch].armed &= !due;
}

/* A sub-group barrier may order the read and the write, so nothing can be proved after it. */
bardiag_INLINE void bardiag_forget_reads(bardiag_state *s)
{
    for (uint watch = 0; watch < bardiag_WATCHES; watch++)
        s->watches[watch].armed &= !s->on;
}

#define bardiag_WATCH_FUNCTIONS(name, space) \
    bardiag_INLINE uint bardiag_digest_##name(size_t address, uint bytes) \
    { \
        uint digest = 0; \
        if (bytes == 4 && address % 4 == 0) \
            return *(volatile space uint *)address; \
        for (uint i = 0; i < bytes; i++) \
            digest = digest * 16777619u + ((volatile space uchar *)address)[i]; \
        return digest; \
    } \
    bardiag_INLINE volatile space void *bardiag_watch_##name( \
        bardiag_state *s, uint watch, const volatile space void *object, uint offset, uint bytes) \
    { \
        s->watches[watch].address = (size_t)object + offset; \
        s->watches[watch].digest = bardiag_digest_##name((size_t)object + offset, bytes); \
        s->watches[watch].armed = 1; \
        return (volatile space void *)object; \
    } \
    bardiag_INLINE void bardiag_reread_##name(bardiag_state *s, uint watch, uint slot, uint bytes) \
    { \
        if (s->watches[watch].armed) \
            bardiag_report_read( \
                s, watch, slot, bardiag_digest_##name(s->watches[watch].address, bytes)); \
    }
