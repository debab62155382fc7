/* Halves are loaded with vload_half, and decide who reaches the barrier. */
__kernel void k(__global int *out, __global const half *weights)
{
    if (vload_half(get_global_id(0), weights) > 0.5f)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
