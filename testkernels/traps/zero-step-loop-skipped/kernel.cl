/* The loop is uniform, but would never end in group 0, which has returned. */
__kernel void k(__global int *out, uint n)
{
    uint step = get_group_id(0);
    if (out[get_global_id(0)] + step == 0) return;
    for (uint i = 0; i < n / step * step; i += step) {
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(0)]++;
    }
}
