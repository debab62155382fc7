/* Each group picks a barrier of its own or none; one barrier is never reached. */
__kernel void k(__global int *out)
{
    int way = get_group_id(0);
    if (way == 0)
        barrier(CLK_LOCAL_MEM_FENCE);
    else if (way < 3)
        barrier(CLK_LOCAL_MEM_FENCE);
    else if (way > 9)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = way;
}
