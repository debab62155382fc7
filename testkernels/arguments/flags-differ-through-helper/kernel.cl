/* Item 3 of the second group passes other flags to a helper. */
void sync(cl_mem_fence_flags flags)
{
    barrier(flags);
}

__kernel void k(__global int *out)
{
    sync(get_global_id(0) == 11 ? CLK_GLOBAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
