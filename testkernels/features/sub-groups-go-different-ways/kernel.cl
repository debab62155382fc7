/* Whole sub-groups, of whatever size, take different branches and turns. */
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
__kernel void k(__global int *out)
{
    uint agreed = 0, turns = 1 + get_sub_group_id() % 3;
    if (get_sub_group_id() % 2)
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < turns; i++)
        agreed += sub_group_reduce_add(1u) == get_sub_group_size();
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_linear_id()] = agreed == turns;
}
