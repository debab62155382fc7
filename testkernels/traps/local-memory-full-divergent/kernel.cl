/* With 32 KiB of local memory in use, a device that has no more must vote through global
   memory. */
__kernel void k(__global int *out, __local int *t, int n)
{
    int l = get_local_id(0);
    t[8191 - l] = l;
    if (get_global_id(0) >= n) return;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = t[8191];
}
