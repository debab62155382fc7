/* Half values cross a barrier in a guarded declaration. */
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__kernel void k(__global int *out, __global const half *in)
{
    __local half t[4];
    int l = get_local_id(0);
    if (in[l] < 0.0h) return;
    const half doubled = in[l] * 2.0h;
    t[l] = doubled;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[l] = (int)(t[3 - l] + doubled * doubled);
}
