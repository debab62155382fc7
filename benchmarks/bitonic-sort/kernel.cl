/* Sorts scrambled keys within each group. */
__kernel void bitonic_sort(__global const uint *in, __global uint *out)
{
    __local uint keys[256];
    uint l = get_local_id(0), key = in[get_global_id(0)] * 2654435761u;
    for (uint run = 2; run <= get_local_size(0); run *= 2) {
        for (uint gap = run / 2; gap > 0; gap /= 2) {
            keys[l] = key;
            barrier(CLK_LOCAL_MEM_FENCE);
            uint other = keys[l ^ gap];
            key = ((l & gap) == 0) == ((l & run) == 0) ? min(key, other) : max(key, other);
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
    out[get_global_id(0)] = key;
}
