/* The helper's result comes from constants alone, and crosses a barrier before it decides. */
int find(int wanted, int step)
{
    int i;
    for (i = 0; i < 4; i += step)
        if (i == wanted) break;
    return i;
}

__kernel void k(__global int *out, int n)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    int found = find(get_local_id(0), n);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (found == 4)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = found;
}
