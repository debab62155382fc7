/* A kernel with a barrier is both an entry point and a helper. */
__kernel void reverse(__global int *out, __local int *t)
{
    int l = get_local_id(0);
    t[l] = out[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = t[7 - l];
}

__kernel void k(__global int *out)
{
    __local int t[8];
    out[get_global_id(0)] = get_global_id(0);
    reverse(out, t);
}
