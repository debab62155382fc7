/* Counts hashed values in local bins, then adds those to the global ones. */
__kernel void histogram(__global const uint *in, __global uint *counts, uint n)
{
    __local uint bins[256];
    uint l = get_local_id(0);
    bins[l] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_global_id(0); i < n; i += get_global_size(0))
        atomic_inc(&bins[(in[i] + i) * 2654435761u >> 24]);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&counts[l], bins[l]);
}
