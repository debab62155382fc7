/* A reduction whose guard returns early, which is legal only while n fills the groups. */
__kernel void reduction_returning(__global const float *in, __global float *sums, int n)
{
    __local float part[256];
    int l = get_local_id(0);
    if (get_global_id(0) >= n) return;
    part[l] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int reach = get_local_size(0) / 2; reach > 0; reach /= 2) {
        if (l < reach) part[l] += part[l + reach];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (l == 0) sums[get_group_id(0)] = part[0];
}
