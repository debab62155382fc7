/* Nothing can diverge here, but each item must keep its own count across the barrier. */
__kernel void k(__global int *out, __global const int *turns)
{
    int l = get_local_id(0), i = 0;
    while (i++ < turns[l]) out[l] += 10;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[l] += i;
}
