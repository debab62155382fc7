// Each work-group adds up its part of the input.
kernel void sum(global const int *in, global int *out, local int *part, int n) {
    int gid = get_global_id(0), lid = get_local_id(0);
    if (gid >= n) return;
    part[lid] = in[gid];
    for (int step = get_local_size(0) / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid < step) part[lid] += part[lid + step];
    }
    if (lid == 0) out[get_group_id(0)] = part[0];
}
