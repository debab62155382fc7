/* A barrier stands between the read of the flag and its reset. */
__kernel void k(__global int *out, __global int *flags)
{
    int l = get_local_id(0), passes = 0, again;
    do {
        if (l == 0) flags[get_group_id(0)] = 0;
        barrier(CLK_GLOBAL_MEM_FENCE);
        if (l == 5 && passes < 2) flags[get_group_id(0)] = 1;
        passes++;
        barrier(CLK_GLOBAL_MEM_FENCE);
        again = flags[get_group_id(0)];
        barrier(CLK_GLOBAL_MEM_FENCE);
    } while (again);
    out[get_global_id(0)] = passes;
}
