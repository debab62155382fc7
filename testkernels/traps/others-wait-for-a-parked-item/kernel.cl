/* Only item 0 can end the loop, and it never gets past its barrier. */
__kernel void k(__global int *out)
{
    __local int done;
    int l = get_local_id(0);
    if (l == 0) done = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    while (!done) {
        if (l == 0) {
            barrier(CLK_LOCAL_MEM_FENCE);
            done = 1;
        }
    }
    out[l] = 1;
}
