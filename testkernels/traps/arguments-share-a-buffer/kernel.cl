/* Two parameters are one buffer, so a write through one changes what is read through the
   other. */
__kernel void k(__global int *out, __global const int *in)
{
    int l = get_local_id(0);
    out[l] = l < 6;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (in[7 - l])
        barrier(CLK_GLOBAL_MEM_FENCE);
}
