/* Spreads the least label through runs of 16 items, until a local flag says that none changed. */
__kernel void convergence_flag(__global uint *out)
{
    __local uint labels[256];
    __local int changed;
    uint l = get_local_id(0), label = l;
    int again;
    do {
        labels[l] = label;
        if (l == 0) changed = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l % 16 > 0 && labels[l - 1] < label) {
            label = labels[l - 1];
            changed = 1;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        again = changed;
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (again);
    out[get_global_id(0)] = label;
}
