/* The right side of && runs only for the items whose left side holds. */
int wait_then(int value)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

__kernel void k(__global int *out)
{
    int l = get_local_id(0);
    out[l] = l < 5 && wait_then(l);
}
