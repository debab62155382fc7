/* A transpose of any size: the bounds guard the work, and every item reaches the barrier. */
__kernel void transpose_guarded(__global const float *in, __global float *out, int n)
{
    __local float tile[16][17];
    int lx = get_local_id(0), ly = get_local_id(1), x = get_global_id(0), y = get_global_id(1);
    int to_x = get_group_id(1) * 16 + lx, to_y = get_group_id(0) * 16 + ly;
    if (x < n && y < n) tile[ly][lx] = in[y * n + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (to_x < n && to_y < n) out[to_y * n + to_x] = tile[lx][ly];
}
