/* The attribute stays on the kernel, and the pragma on its loop. */
__attribute__((reqd_work_group_size(256, 1, 1)))
__kernel void k(__global int *out)
{
    __local int t[256];
    int l = get_local_id(0);
    t[l] = l;
#pragma unroll
    for (int reach = 128; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l < reach) t[l] += t[l + reach];
    }
    if (l == 0) out[get_group_id(0)] = t[0];
}
