/* A barrier stands between the vload of the flag and its reset. */
__kernel void k(__global int *out)
{
    __local int flags[8];
    int l = get_local_id(0), passes = 0, reads = 0;
    int2 again;
    do {
        if (l == 0) vstore2((int2)(0), 3, flags);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l == 5 && passes < 2) flags[7] = 1;
        passes++;
        barrier(CLK_LOCAL_MEM_FENCE);
        again = vload2(reads++ < 0 ? 0 : 2, flags + 2);
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (again.y);
    out[get_global_id(0)] = passes + reads;
}
