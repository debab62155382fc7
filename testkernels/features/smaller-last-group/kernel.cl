/* The last group has 4 items, and all of them arrive. */
__kernel void k(__global int *out)
{
    __local int t[8];
    int l = get_local_id(0), size = get_local_size(0);
    t[l] = get_global_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (l < size)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = t[size - 1 - l];
}
