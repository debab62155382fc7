/* Code after a barrier that was not properly passed must not run: this loop would never end. */
__kernel void k(__global int *out)
{
    volatile __local int ready;
    int l = get_local_id(0);
    if (l == 0) ready = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (l < 4) {
        barrier(CLK_LOCAL_MEM_FENCE);
        while (!ready) out[l]++;
    }
}
