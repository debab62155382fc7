/* An inclusive prefix sum within each group, doubling its reach at each step. */
__kernel void scan(__global const uint *in, __global uint *out)
{
    __local uint sums[256];
    int l = get_local_id(0);
    sums[l] = in[get_global_id(0)];
    for (int reach = 1; reach < get_local_size(0); reach *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        uint before = l >= reach ? sums[l - reach] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[l] += before;
    }
    out[get_global_id(0)] = sums[l];
}
