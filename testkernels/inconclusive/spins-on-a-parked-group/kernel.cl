/* Group 1 waits for a flag that group 0 would set after its divergent barrier. The time-out
   ends it. */
__kernel void k(volatile __global int *out)
{
    if (get_group_id(0) == 1) {
        while (out[0] == 0) {}
    } else if (get_local_id(0) == 0) {
        barrier(CLK_LOCAL_MEM_FENCE);
        out[0] = 1;
    }
}
