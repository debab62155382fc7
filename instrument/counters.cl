/* Counts the barriers that a work-group passes. Every instrumented program starts with this. */

#define bardiag_INLINE __attribute__((always_inline))

/* A shared value that an item has read since its last barrier. */
typedef struct {
    size_t address;
    uint digest;
    uint armed;
} bardiag_watch;

/*
 * One work-item's state. The compiler keeps only the fields that a kernel uses. "on" and "diverged"
 * repeat what "off" and "why" say, in a form that it can see to be the same for the whole group.
 */
typedef struct {
    uint on;
    uint diverged; /* once it is not 0, it also counts loop votes */
    uint off;    /* 0 while the item runs; else the jump that it took, or where it is parked */
    uint why;    /* 0 until the group diverges; then the kind of fault, and off at that moment */
    uint epoch;  /* the number of the current vote */
    uint events; /* the number of async copies so far */
    uint passes[bardiag_SITES];
    bardiag_watch watches[bardiag_WATCHES];
    bardiag_SLOT_SPACE uint *slots;
    __local void *locals[bardiag_LOCALS]; /* the __local variables of kernels that are called */
} bardiag_state;

bardiag_INLINE size_t bardiag_group(void)
{
    return (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0)
        + get_group_id(0);
}

/* Who stores a value that all items have. On PoCL, a test would cost more than the stores. */
bardiag_INLINE int bardiag_speaks_for_group(void)
{
#ifdef POCL_DEVICE_ADDRESS_BITS
    return 1;
#else
    return (get_local_id(0) | get_local_id(1) | get_local_id(2)) == 0;
#endif
}

/*
 * The same as "on". Compilers for CPUs keep one copy for all items of what they wrongly take to be
 * uniform, such as a racing read or the counter of a loop that items leave at different times.
 * Nothing under this guard is.
 */
bardiag_INLINE int bardiag_on_apart(bardiag_state *s)
{
#ifdef __NV_CL_C_VERSION
    return s->on;
#else
    return s->on & !(get_local_id(0) >> 16);
#endif
}

bardiag_INLINE void bardiag_leave(bardiag_state *s, uint jump)
{
    s->on = 0;
    s->off = jump;
}

/* Switches the item on if it took one of "count" jumps, and tells whether it did. */
bardiag_INLINE int bardiag_resume(bardiag_state *s, uint first, uint count)
{
    int resumes = s->off - first < count;
    s->on |= resumes;
    s->off = resumes ? 0 : s->off;
    return resumes;
}

/* This group's row of counters in the log. */
bardiag_INLINE __global uint *bardiag_counters(__global uint *log, uint sites)
{
    return log + bardiag_HEADER_WORDS + bardiag_group() * sites;
}

/* A site in a kernel that provably cannot diverge. */
bardiag_INLINE void bardiag_pass(bardiag_state *s, uint site)
{
    s->passes[site] += s->on;
}

/*
 * Keeps PoCL from mixing the code on either side. It goes wrong on a loop with a barrier that its
 * optimiser has merged with another, or given several exits.
 */
bardiag_INLINE void bardiag_seam(void)
{
#ifdef POCL_DEVICE_ADDRESS_BITS
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
}

/* Whether to enter a uniform loop. Only NVIDIA's compiler is trusted with a barrier under an if. */
bardiag_INLINE int bardiag_enters(bardiag_state *s)
{
#ifdef __NV_CL_C_VERSION
    if (!s->on)
        return 0;
    s->on = 1;
    s->off = 0;
#endif
    return 1;
}

/* The test of a loop on which all items agree. */
bardiag_INLINE int bardiag_again(int again)
{
    bardiag_seam();
    return again;
}

/* Arrays cannot be assigned, so a guarded initialiser fills a copy. */
bardiag_INLINE void bardiag_copy(__private void *to, __private const void *from, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        ((__private uchar *)to)[i] = ((__private const uchar *)from)[i];
}
