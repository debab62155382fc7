/* Each group has a flag in global memory, which item 0 may reset before the others read it. */
__kernel void k(__global int *out, __global int *flags)
{
    int l = get_local_id(0), passes = 0;
    do {
        if (l == 0) flags[get_group_id(0)] = 0;
        barrier(CLK_GLOBAL_MEM_FENCE);
        if (l == 5 && passes < 2) flags[get_group_id(0)] = 1;
        passes++;
        barrier(CLK_GLOBAL_MEM_FENCE);
    } while (flags[get_group_id(0)]);
    out[get_global_id(0)] = passes;
}
