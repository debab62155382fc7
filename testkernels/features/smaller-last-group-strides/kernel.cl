/* A stride loop over 8 columns is even in full groups, and ragged in the last, which is 3
   wide. */
__kernel void k(__global int *out)
{
    for (int i = get_local_id(0); i < get_enqueued_local_size(0); i += get_local_size(0))
        barrier(CLK_LOCAL_MEM_FENCE);
}
