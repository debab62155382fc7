/* The items come to one barrier by different jumps, which is legal. */
__kernel void k(__global int *out)
{
    __local int t[8];
    int l = get_local_id(0), v = 1;
    if (l < 2) goto meet;
    v = 2;
    switch (l) {
    case 2: v = 3;
    case 3: v += 10;
    default:
meet:
        t[l] = v;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[l] = t[7 - l];
}
