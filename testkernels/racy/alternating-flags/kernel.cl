/* The flag that is written is never the one that is being read. */
__kernel void k(__global int *out)
{
    __local int more[2];
    int l = get_local_id(0), pass = 0;
    if (l == 0) more[0] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    while (more[pass & 1]) {
        pass++;
        if (l == 0) more[pass & 1] = pass < 4;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = pass;
}
