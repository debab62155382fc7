/* One item of the second group asks for fewer elements. */
__kernel void k(__global int *out, __global const int *in)
{
    __local int t[32];
    int l = get_local_id(0);
    event_t e = async_work_group_copy(t, in, get_global_id(0) == 15 ? 4 : 8, 0);
    wait_group_events(1, &e);
    out[get_global_id(0)] = t[l];
}
