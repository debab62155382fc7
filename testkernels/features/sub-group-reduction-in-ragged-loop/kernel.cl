/* Odd items take one more turn at a sub-group reduction. */
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
__kernel void k(__global int *out)
{
    for (uint i = 0; i <= get_sub_group_local_id() % 2; i++)
        out[get_global_id(0)] += sub_group_reduce_add(1);
}
