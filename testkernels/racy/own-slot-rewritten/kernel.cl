/* Each item tests and rewrites a slot of its own, which is no race. */
__kernel void k(__global int *out)
{
    __local int left[8];
    int l = get_local_id(0), passes = 0;
    left[l] = 3;
    while (left[l] > 0) {
        left[l]--;
        passes++;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = passes;
}
