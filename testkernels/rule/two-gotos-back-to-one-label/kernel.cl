/* Both jumps over the barrier go round one loop; the short one is a loop that items leave first. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0), i = 0, spins = 0;
top:
    if (spins++ < l) goto top;
    barrier(CLK_LOCAL_MEM_FENCE);
    i++;
    if (i < n && (l & 1)) goto top;
    if (i < n) goto top;
    out[l] = i;
}
