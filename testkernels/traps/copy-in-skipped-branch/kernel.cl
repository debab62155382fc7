/* The group that skips the copy must not perform it: its source is far out of bounds. */
__kernel void k(__global int *out, __global const int *in, __global const int *start)
{
    __local int t[8];
    int l = get_local_id(0), from = start[get_group_id(0)];
    t[l] = -1;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (from < 16) {
        event_t e = async_work_group_copy(t, in + from, 8, 0);
        wait_group_events(1, &e);
    }
    out[get_global_id(0)] = t[l];
}
