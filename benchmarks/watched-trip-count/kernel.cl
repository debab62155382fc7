/* Like loaded-trip-count, but the kernel writes that buffer too, so the count must be watched. */
__kernel void watched_trip_count(__global float *values, __global int *rounds)
{
    __local float ring[256];
    int l = get_local_id(0), count = rounds[get_group_id(0)];
    float value = values[get_global_id(0)];
    for (int round = 0; round < count; round++) {
        ring[l] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        value = 0.5f * (value + ring[(l + 1) & 255]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    values[get_global_id(0)] = value;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (l == 0) rounds[get_group_id(0)] = 0;
}
