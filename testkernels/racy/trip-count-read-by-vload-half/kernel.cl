/* An aligned load of three halves steps by four, and its neighbours change while it is watched. */
__kernel void k(__global int *out)
{
    int l = get_local_id(0), passes = 0;
    __global half *counts = (__global half *)(out + 16 + 4 * get_group_id(0));
    if (l == 0) vstore_half4((float4)(1.0f, 2.0f, 3.0f, 0.0f), 1, counts);
    barrier(CLK_GLOBAL_MEM_FENCE);
    while (passes < vloada_half3(1, counts).z) {
        passes++;
        if (l == 0) vstore_half((float)passes, 3, counts);
        if (l == 1) vstore_half((float)passes, 7, counts);
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
    out[get_global_id(0)] = passes;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (l < 4) out[16 + 4 * get_group_id(0) + l] = 0;
}
