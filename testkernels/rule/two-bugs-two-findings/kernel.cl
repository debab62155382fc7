/* Groups 0 and 2 split at one barrier, and group 1 at another. Group 3 is fine. */
__kernel void k(__global int *out)
{
    int l = get_local_id(0), group = get_group_id(0);
    if (group % 2 == 0 && l > group) return;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (group == 1 && l == 7) return;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
