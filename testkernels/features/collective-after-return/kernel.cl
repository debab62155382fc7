/* Items past the end return before a work-group reduction. */
__kernel void k(__global int *out, int n)
{
    int g = get_global_id(0);
    if (g >= n) return;
    out[g] = work_group_reduce_add(g);
}
