/* Each item reaches the barrier once, but the odd ones an iteration later. */
__kernel void k(__global int *out)
{
    for (int i = 0; i < 2; i++) {
        if (i == get_local_id(0) % 2)
            barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = 1;
}
