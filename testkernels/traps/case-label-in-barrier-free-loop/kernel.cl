/* A loop with two entries, inside a loop with a barrier. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0), v = 0;
    for (int round = 0; round < n; round++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int i = 0;
        switch (l & 1) {
        case 1: for (; i < l; i += 2) {
                    v += 10;
        default:    v += 1 + (i > 0);
                    if (l == 2) v += 2;
                }
        }
    }
    out[l] = v;
}
