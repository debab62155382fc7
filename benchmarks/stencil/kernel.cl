/* Several steps of five-point smoothing on each group's tile. */
__kernel void stencil(__global const float *in, __global float *out, int steps)
{
    __local float tile[16][16];
    int x = get_local_id(0), y = get_local_id(1);
    size_t at = get_global_id(1) * get_global_size(0) + get_global_id(0);
    float value = in[at];
    for (int step = 0; step < steps; step++) {
        tile[y][x] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        value = 0.2f * (value + tile[y][max(x - 1, 0)] + tile[y][min(x + 1, 15)]
                              + tile[max(y - 1, 0)][x] + tile[min(y + 1, 15)][x]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[at] = value;
}
