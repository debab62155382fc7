/* The call is reached both by a test of the group and by a test of the item. */
__kernel void k(__global int *out, uint n)
{
    uint l = get_local_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
    if ((get_group_id(0) == 1 && l % n == 2) || (n % 3 == 2 && (barrier(CLK_LOCAL_MEM_FENCE), n > 9)))
        out[get_global_id(0)] = 2;
}
