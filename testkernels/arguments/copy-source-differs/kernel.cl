/* Each item passes its own source address, as if the copy were per item. */
__kernel void k(__global int *out, __global const int *in)
{
    __local int t[32];
    int l = get_local_id(0);
    event_t e = async_work_group_copy(t, in + get_global_id(0), 8, 0);
    wait_group_events(1, &e);
    out[get_global_id(0)] = t[l];
}
