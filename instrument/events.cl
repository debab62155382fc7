/*
 * Stands in for event_t, which cannot be compared. Each async copy is waited for at once, and the
 * user's code gets a serial number as its event.
 */

typedef uint bardiag_event;

/* PoCL has copied at once, and its wait may be a barrier, which must not stand under a guard. */
bardiag_INLINE void bardiag_await(event_t *copied)
{
#ifndef POCL_DEVICE_ADDRESS_BITS
    wait_group_events(1, copied);
#endif
}

bardiag_INLINE bardiag_event bardiag_event_of_copy(bardiag_state *s, bardiag_event given)
{
    s->events++;
    return given ? given : s->events;
}

bardiag_INLINE uint bardiag_digest_events(bardiag_state *s, int count, const bardiag_event *events)
{
    uint digest = 0;
    for (int i = 0; s->on && i < count; i++)
        digest = digest * 16777619u + events[i];
    return digest;
}
