/* A group of one item cannot diverge. */
__kernel void k(__global int *out)
{
    int g = get_global_id(0);
    for (int i = 0; i < g; i++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        out[g] += 2;
    }
}
