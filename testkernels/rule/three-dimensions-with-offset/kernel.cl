/* Global ids include the offset, so only the last group has items past the bound. */
__kernel void k(__global int *out)
{
    if (get_global_id(0) >= 13 && get_global_id(1) >= 22 && get_global_id(2) >= 33)
        return;
    barrier(CLK_LOCAL_MEM_FENCE);
}
