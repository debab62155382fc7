/* The same helper has a uniform trip count in its first call and a ragged one in its second. */
void rounds(int count)
{
    for (int i = 0; i < count; i++)
        barrier(CLK_LOCAL_MEM_FENCE);
}

__kernel void k(__global int *out, int n)
{
    rounds(n);
    rounds(1 + get_local_id(0) / 4);
    out[get_global_id(0)] = 1;
}
