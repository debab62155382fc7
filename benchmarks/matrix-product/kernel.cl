/* Multiplies square matrices in tiles of 16 by 16. */
__kernel void matrix_product(__global const float *a, __global const float *b, __global float *c, int n)
{
    __local float rows[16][16], columns[16][16];
    int lx = get_local_id(0), ly = get_local_id(1), x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        rows[ly][lx] = a[y * n + start + lx];
        columns[ly][lx] = b[(start + ly) * n + x];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < 16; i++) sum += rows[ly][i] * columns[i][lx];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[y * n + x] = sum;
}
