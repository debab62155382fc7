/* The split comes late in one turn; the rest of the group waits early in the next. */
__kernel void k(__global int *out, int n)
{
    for (int i = 0; i < n; i++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(0)] += i;
        if (i == 2 && get_local_id(0) == 6)
            barrier(CLK_LOCAL_MEM_FENCE);
    }
}
