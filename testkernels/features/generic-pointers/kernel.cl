/* One helper gets a local and a private object through generic pointers; the private one
   varies. */
void rounds(const int *count)
{
    for (int i = 0; i < *count; i++)
        barrier(CLK_LOCAL_MEM_FENCE);
}

__kernel void k(__global int *out)
{
    __local int shared;
    int own = 1 + get_local_id(0) / 6;
    if (get_local_id(0) == 0) shared = 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    rounds(&shared);
    rounds(&own);
}
