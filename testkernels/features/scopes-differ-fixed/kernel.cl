/* The scope differs between groups only. */
__kernel void k(__global int *out, int n)
{
    int g = get_global_id(0);
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    work_group_barrier(CLK_GLOBAL_MEM_FENCE, g < n ? memory_scope_work_group : memory_scope_device);
    out[g] = g;
}
