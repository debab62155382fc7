/* Once items have parked, the uniform loop that follows must not run without them. */
__kernel void k(__global int *out, int n)
{
    if (get_global_id(0) % 8 < 3 || get_group_id(0) == 1)
        barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < n; i++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(0)]++;
    }
}
