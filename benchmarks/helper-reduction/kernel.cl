/* Sums each group's elements, with the barriers two calls deep. */
void fold(__local float *part, int l, int reach)
{
    if (l < reach) part[l] += part[l + reach];
    barrier(CLK_LOCAL_MEM_FENCE);
}

float group_sum(__local float *part, float value)
{
    int l = get_local_id(0);
    part[l] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int reach = get_local_size(0) / 2; reach > 0; reach /= 2)
        fold(part, l, reach);
    return part[0];
}

__kernel void helper_reduction(__global const float *in, __global float *sums)
{
    __local float part[256];
    float sum = group_sum(part, in[get_global_id(0)]);
    if (get_local_id(0) == 0) sums[get_group_id(0)] = sum;
}
