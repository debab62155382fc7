/* The first item of each sub-group skips its barrier, in the second group only. */
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
__kernel void k(__global int *out)
{
    if (get_group_id(0) == 0 || get_sub_group_local_id() != 0)
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
