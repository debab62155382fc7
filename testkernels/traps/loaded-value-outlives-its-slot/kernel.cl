/* A value that was read from local memory must survive that memory's reuse. */
__kernel void k(__global int *out, int n)
{
    __local int t[4];
    int l = get_local_id(0);
    t[l] = l;
    barrier(CLK_LOCAL_MEM_FENCE);
    int kept = t[(l + 1) % 4];
    barrier(CLK_LOCAL_MEM_FENCE);
    t[l] = 10 * n;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[l] = kept + t[3 - l];
}
