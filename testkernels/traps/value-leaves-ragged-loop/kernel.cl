/* The counter is computed from constants alone, but the items leave the loop at different
   times. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    int i;
    for (i = 0; i < 4; i += n)
        if (i == l) break;
    if (i == 4)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
