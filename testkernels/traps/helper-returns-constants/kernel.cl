/* The helper returns only constants, but which one depends on the item. */
int is_low(int id)
{
    if (id < 2) return 1;
    return 0;
}

__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    if (is_low(l))
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
