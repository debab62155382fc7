/* All start the copy, but only those that need the data wait for it. */
__kernel void k(__global int *out, __global const int *in)
{
    __local int t[4];
    int l = get_local_id(0);
    event_t e = async_work_group_copy(t, in, 4, 0);
    if (l < 4) {
        wait_group_events(1, &e);
        out[l] = t[l];
    }
}
